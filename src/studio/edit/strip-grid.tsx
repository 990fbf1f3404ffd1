import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { LIMITS } from '../../engine/config/limits.ts';
import type { Fault } from '../project/project.ts';
import { type GridPosition, overlaid, spliced } from './strip-rows.ts';

interface GridProps {
  rows: string[][];
  reels: number;
  fault: Fault | undefined;
  colorOf(id: string): string | undefined;
  onPaste(text: string, place: GridPosition): void;
  onLeave(): void;
  /** Changes at one `place` are one step to undo. */
  onChange(rows: string[][], place?: string): void;
}

/** In pixels. Only the rows in view are in the page, since a strip may have thousands. */
const ROW_HEIGHT = 24;
const ROWS_DRAWN = 32;
const ROWS_ABOVE = 6;

const PART_OF_A_CELL = /^\w*$/;

const STEPS = new Map([
  ['ArrowUp', -1],
  ['ArrowDown', 1],
  ['Enter', 1],
]);

export function StripGrid({
  rows,
  reels,
  fault,
  colorOf,
  onChange,
  onPaste,
  onLeave,
}: GridProps): JSX.Element {
  const [top, setTop] = useState(0);
  const [focus, setFocus] = useState<GridPosition>({ row: 0, reel: 0 });
  // An empty row at the end is where a reel grows.
  const length = rows.length + 1;
  const first = Math.max(0, Math.min(top - ROWS_ABOVE, length - ROWS_DRAWN));
  const drawn = Array.from({ length: Math.min(ROWS_DRAWN, length) }, (_, index) => first + index);
  const width = Math.min(2 * LIMITS.reels, Math.max(reels, ...drawn.map((row) => rows[row]?.length ?? 0)));
  const columns = Array.from({ length: width }, (_, reel) => reel);
  const nameOf = ({ row, reel }: GridPosition): string => `Row ${row + 1}, reel ${reel + 1}`;

  const cell = (place: GridPosition): JSX.Element => {
    const id = rows[place.row]?.[place.reel] ?? '';
    return (
      <input
        key={place.reel}
        aria-label={nameOf(place)}
        aria-invalid={fault?.line === place.row + 1 && (fault.reel ?? place.reel + 1) === place.reel + 1}
        style={{ '--symbol': colorOf(id) ?? 'transparent' }}
        data-draft
        autocomplete="off"
        spellcheck={false}
        value={id}
        onFocus={({ currentTarget }) => {
          currentTarget.select();
          setFocus(place);
        }}
        onInput={({ currentTarget }) =>
          onChange(overlaid(rows, place, [[currentTarget.value]]), nameOf(place))
        }
        onPaste={(event) => {
          const text = event.clipboardData?.getData('text/plain') ?? '';
          if (PART_OF_A_CELL.test(text)) return;
          event.preventDefault();
          onPaste(text, place);
        }}
        onKeyDown={(event) => {
          const step = STEPS.get(event.key);
          if (!step) return;
          event.preventDefault();
          const next = `[aria-label="${nameOf({ ...place, row: place.row + step })}"]`;
          event.currentTarget.closest('.strip-grid')?.querySelector<HTMLElement>(next)?.focus();
        }}
      />
    );
  };

  return (
    <>
      <div class="row">
        <span class="note">
          {nameOf(focus)} is stop {focus.row}.
        </span>
        <button type="button" onClick={() => onChange(spliced(rows, focus, 2))}>
          Double it
        </button>
        <button type="button" onClick={() => onChange(spliced(rows, focus, 0))}>
          Remove it
        </button>
        {fault?.line && (
          <button
            type="button"
            onClick={({ currentTarget }) =>
              currentTarget.parentElement?.nextElementSibling?.scrollTo(
                0,
                ((fault.line ?? 0) - ROWS_ABOVE) * ROW_HEIGHT,
              )
            }
          >
            Show the error
          </button>
        )}
      </div>
      <div
        class="strip-grid"
        onFocusOut={({ currentTarget, relatedTarget }) => {
          if (!(relatedTarget instanceof Node && currentTarget.contains(relatedTarget))) onLeave();
        }}
        onScroll={({ currentTarget }) => setTop(Math.floor(currentTarget.scrollTop / ROW_HEIGHT))}
      >
        <div style={{ height: `${length * ROW_HEIGHT}px`, paddingTop: `${first * ROW_HEIGHT}px` }}>
          {drawn.map((row) => (
            <div key={row} class="stop" style={{ height: `${ROW_HEIGHT}px` }}>
              <small>{row + 1}</small>
              {columns.map((reel) => cell({ row, reel }))}
            </div>
          ))}
        </div>
      </div>
    </>
  );
}
