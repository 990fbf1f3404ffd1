import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { rowsCsv } from '../../analysis/edits/math-files.ts';
import { countsTable } from '../../analysis/report/design-tables.ts';
import { refuseLargeFile, textFiles } from '../../engine/config/game-files.ts';
import { TableView } from '../../report/table-view.tsx';
import { artworkOf } from '../../skin/artwork.ts';
import { FilePicker } from '../parts/files.tsx';
import { skinOf } from '../state/follow-draft.ts';
import type { StudioProps } from '../studio.ts';
import { StripGrid } from './strip-grid.tsx';
import { gridRows } from './strip-rows.ts';

export function StripsEditor({ state, studio }: StudioProps): JSX.Element {
  const { draft, game, faults } = state;
  const math = game?.math;
  const [wanted, choose] = useState<'base' | 'free'>('base');
  const hasFree = math?.features?.freeSpins !== undefined || draft.files['reels/free.csv'] !== undefined;
  const set = hasFree ? wanted : 'base';
  const file = `reels/${set}.csv` as const;
  // Free spins with no strips of their own play the base ones, so an edit starts from those.
  const shown = draft.files[file] === undefined ? 'reels/base.csv' : file;
  const rows = useMemo(() => gridRows(draft.files, shown, math), [draft.files, shown, math]);
  const counts = useMemo(
    () => math && countsTable(math, set, math.reels[set] ?? math.reels.base),
    [math, set],
  );
  const artwork = artworkOf(skinOf(state));

  const replace = (content: string | Uint8Array): void => studio.editor.edit(textFiles({ [file]: content }));
  const open = async ([picked]: File[]): Promise<void> => {
    if (!picked) return;
    refuseLargeFile(picked.name, picked.size);
    replace(new Uint8Array(await picked.arrayBuffer()));
  };

  return (
    <div class="strips">
      <div class="row">
        {hasFree &&
          (['base', 'free'] as const).map((name) => (
            <button key={name} type="button" aria-pressed={name === set} onClick={() => choose(name)}>
              {`${name}.csv`}
            </button>
          ))}
        <textarea
          class="paste"
          rows={1}
          aria-label="Paste all strips"
          placeholder="Paste all strips from a spreadsheet"
          onInput={({ currentTarget }) => {
            const { value } = currentTarget;
            currentTarget.value = '';
            if (value.trim().includes('\n')) studio.attempt(() => replace(value));
          }}
        />
        <FilePicker
          label="Open CSV"
          accept=".csv,.tsv,.txt"
          onPick={(files) => studio.attempt(() => open(files))}
        />
      </div>
      <StripGrid
        rows={rows}
        reels={math?.board.reels ?? 1}
        fault={faults.find((fault) => fault.file === file)}
        colorOf={(id) => (math && Object.hasOwn(math.symbols, id) ? artwork.color(id) : undefined)}
        onChange={(changed, place) => studio.editor.edit({ [file]: rowsCsv(changed) }, place && file + place)}
      />
      {counts && <TableView table={counts} />}
    </div>
  );
}
