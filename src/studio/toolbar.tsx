import type { JSX } from 'preact';
import { download, FilePicker } from './parts/files.tsx';
import { exportFolder, importFolder } from './project/folder.ts';
import { adopt } from './project/opening.ts';
import { sameFiles } from './project/project.ts';
import { publishFolderIn } from './publish/open-published.tsx';
import { withExactFigures } from './state/follow-draft.ts';
import { recordText } from './state/working.ts';
import type { StudioProps } from './studio.ts';

function open(id: string): void {
  location.assign(`?studio&${new URLSearchParams({ game: id })}`);
}

export function Toolbar({ state, studio }: StudioProps): JSX.Element {
  const { source, draft, game, faults, undos, redos, notice } = state;
  const { editor, ids } = studio;
  const bring = (files: File[]): void => {
    const published = publishFolderIn(files);
    if (published) studio.leaveFor(published);
    else studio.attempt(async () => open(await adopt(await importFolder(files), ids)));
  };
  const save = async (): Promise<void> => {
    const files = { ...draft.files };
    if (game && faults.length === 0 && !game.figures.base) {
      const { figures: modes, mathHash } = withExactFigures(game, state);
      if (modes.base) files['figures.json'] = recordText({ format: 1, mathHash, modes });
    }
    download(`${source.id}.zip`, await exportFolder({ ...source, files }));
    if (faults.length > 0)
      studio.notify('Exported as it stands. The folder will not play until its errors are mended.');
  };

  return (
    <header class="toolbar">
      <div class="row">
        <h1>Math studio</h1>
        <select
          aria-label="Game"
          value={source.id}
          onChange={({ currentTarget }) => open(currentTarget.value)}
        >
          {ids.map((id) => (
            <option key={id}>{id}</option>
          ))}
        </select>
        <button type="button" disabled={undos.length === 0} onClick={editor.undo}>
          Undo
        </button>
        <button type="button" disabled={redos.length === 0} onClick={editor.redo}>
          Redo
        </button>
        <button type="button" disabled={sameFiles(draft.files, source.files)} onClick={editor.revert}>
          Revert
        </button>
        <span class="gap" />
        <FilePicker label="Import folder" folder onPick={bring} />
        <FilePicker label="Import zip" accept=".zip" onPick={bring} />
        <button type="button" onClick={() => studio.attempt(save)}>
          Export
        </button>
        <a href="?lobby">Lobby</a>
      </div>
      {!sameFiles(draft.origin, source.files) && (
        <p class="message" role="status">
          The folder has been saved since this draft began. Revert loads it, and Undo brings the draft back.
        </p>
      )}
      {notice && (
        <div class="message row">
          <p role="alert">{notice}</p>
          <button type="button" onClick={() => studio.notify(undefined)}>
            Dismiss
          </button>
        </div>
      )}
    </header>
  );
}
