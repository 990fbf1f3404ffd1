import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { declaredMath } from '../../analysis/edits/fit-board.ts';
import { rowsCsv, titleRows } from '../../analysis/edits/math-files.ts';
import { countsTable } from '../../analysis/report/design-tables.ts';
import { refuseLargeFile, stripFile, textFiles } from '../../engine/config/game-files.ts';
import { reelSetsOf } from '../../engine/config/mechanic.ts';
import { TableView } from '../../report/table-view.tsx';
import { artworkOf } from '../../skin/artwork.ts';
import { withSharedSymbols } from '../../skin/shared/symbols.ts';
import { MaybeStale, staleWarning } from '../measure/maybe-stale.tsx';
import { FilePicker } from '../parts/files.tsx';
import { without } from '../project/project.ts';
import { skinOf } from '../state/follow-draft.ts';
import type { StudioProps } from '../studio.ts';
import { StripGrid } from './strip-grid.tsx';
import { type GridPosition, gridRows, overlaid, pastedBlock } from './strip-rows.ts';

const ONE_LINE =
  'The strips were not replaced: that is one line, and this box takes all of their rows at once. Paste a single row into the grid.';

/** A strip file as the grid shows it: its titles are kept, but are no rows of the grid. */
interface StripTable {
  text: string | undefined;
  titles: string[][];
  rows: string[][];
}

export function StripsEditor({ state, studio }: StudioProps): JSX.Element {
  const { draft, game, faults } = state;
  const math = useMemo(() => declaredMath(draft.files) ?? game?.math, [draft.files, game]);
  const symbols = Object.keys(math?.symbols ?? {});
  const [wanted, choose] = useState('base');
  const inDraft = Object.keys(draft.files).flatMap((name) => /^reels\/(.+)\.csv$/.exec(name)?.[1] ?? []);
  const sets = [...new Set(['base', ...(math ? reelSetsOf(math) : []), ...inDraft])];
  const set = sets.includes(wanted) ? wanted : 'base';
  const file = stripFile(set);
  // A feature with no strips of its own plays the base ones, so an edit starts from those.
  const shown = draft.files[file] === undefined ? 'reels/base.csv' : file;
  const read = useMemo(
    (): StripTable => ({
      text: draft.files[shown],
      titles: math ? titleRows(draft.files, shown, math) : [],
      rows: gridRows(draft.files, shown, math),
    }),
    [draft.files, shown, math],
  );
  // Reading a file mends letter case and drops empty rows. That waits until the grid is left, or cells would move as one types.
  const [typed, setTyped] = useState<StripTable>();
  const { titles, rows } = typed && typed.text === read.text ? typed : read;
  const counts = useMemo(
    () => game && countsTable(game.math, set, game.math.reels[set] ?? game.math.reels.base),
    [game, set],
  );
  const fault = faults.find((each) => each.file === file);
  const artwork = artworkOf(withSharedSymbols(skinOf(state)));

  const write = (changed: string[][], place?: string): void => {
    const text = rowsCsv([...titles, ...changed]);
    // In this order, both are drawn at once. A drawing between them would show the old cell, and lose the caret.
    studio.editor.edit({ [file]: text }, place && file + place);
    setTyped(place === undefined ? undefined : { text, titles, rows: changed });
  };
  const paste = (text: string, place: GridPosition): void => {
    const { block, headings } = pastedBlock(text, symbols);
    write(overlaid(rows, place, block));
    if (headings.length > 0)
      studio.notify(`Left out of the paste as a heading: ${headings.join('; ').slice(0, 200)}`);
  };
  const replace = (content: string | Uint8Array): void => studio.editor.edit(textFiles({ [file]: content }));
  const open = async ([picked]: File[]): Promise<void> => {
    if (!picked) return;
    refuseLargeFile(picked.name, picked.size);
    replace(new Uint8Array(await picked.arrayBuffer()));
  };

  return (
    <div class="strips">
      <div class="row">
        {sets.length > 1 &&
          sets.map((name) => (
            <button key={name} type="button" aria-pressed={name === set} onClick={() => choose(name)}>
              {`${name}.csv`}
            </button>
          ))}
        {math && !reelSetsOf(math).includes(set) && (
          <button type="button" onClick={() => studio.editor.replace(without(draft.files, [file]))}>
            Remove {set}.csv, which nothing plays
          </button>
        )}
        <textarea
          class="paste"
          rows={1}
          aria-label="Paste all strips"
          placeholder="Paste all strips from a spreadsheet"
          onInput={({ currentTarget }) => {
            const { value } = currentTarget;
            currentTarget.value = '';
            if (value.trim().includes('\n')) studio.attempt(() => replace(value));
            else if (value.trim()) studio.notify(ONE_LINE);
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
        fault={fault?.line ? { ...fault, line: fault.line - titles.length } : fault}
        colorOf={(cell) => {
          const id = symbols.find((each) => each.toUpperCase() === cell.toUpperCase());
          return id && artwork.color(id);
        }}
        onChange={write}
        onPaste={(text, place) => studio.attempt(() => paste(text, place))}
        onLeave={() => setTyped(undefined)}
      />
      {counts && (
        <MaybeStale warning={staleWarning(state, game?.mathHash)}>
          <TableView table={counts} />
        </MaybeStale>
      )}
    </div>
  );
}
