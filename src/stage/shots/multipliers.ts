import type { EventOf, Position } from '../../engine/events.ts';
import { flight, label } from '../effects/labels.ts';
import { bolt, burst } from '../effects/sparks.ts';
import type { Spot } from '../layout.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { cheer, spotlight } from './wins.ts';

const LARGE = { size: 1.15 };

/** Wakes each orb and sends its value to a spot. Returns when each arrives. */
function gather(shot: Shot, cells: readonly Position[], to: Spot): number[] {
  const { wake, fly, gap } = TIMINGS.multiplier;
  const lit = spotlight(shot, cells, 0);
  return shot.piecesAt(cells).map((piece, index) => {
    const at = lit + index * gap;
    const cell = { col: piece.col, row: piece.row };
    cheer(shot, [cell], at, wake * 1.4, 1.3);
    shot.effect(at, wake * 1.4, bolt({ col: cell.col + 0.4, row: -1.2 }, cell, undefined));
    shot.effect(at + wake * 0.4, TIMINGS.tumble.sparks, burst(cell, piece.cell, 6));
    shot.cue(at, 'fly', index);
    return shot.effect(at + wake, fly, flight(`×${piece.cell.factor}`, cell, to, { hue: piece.cell }));
  });
}

function restoreLights(shot: Shot, at: number): void {
  spotlight(
    shot,
    shot.setting.after.wins.flatMap(({ cells }) => cells),
    at,
  );
}

export function showCharge(shot: Shot, { cells, multiplier }: EventOf<'charge'>): void {
  const { crest } = shot.scene;
  const arrivals = gather(shot, cells, 'crest');
  const [first = 0, last = 0] = [arrivals[0], arrivals.at(-1)];
  shot.tween(crest, { value: multiplier }, first, last - first, 'none');
  shot.effect(last, TIMINGS.tumble.sparks, burst('crest', undefined, 10, 1.5));
  shot.cue(last, 'add', cells.length);
  shot.pulse(crest, last, 1.25, TIMINGS.pulse * 2);
  restoreLights(shot, last);
}

/** The sum gathers over the board, from the orbs or from the crest, and strikes the win. */
export function showMultiply(shot: Shot, { cells, factor, spinWin }: EventOf<'multiply'>): void {
  const { plaque, crest } = shot.scene;
  const { fly, sum, strike, pause } = TIMINGS.multiplier;
  const reading = `×${factor}`;
  let gathered = gather(shot, cells, 'board').at(-1);
  if (gathered === undefined) {
    shot.pulse(crest, 0, 1.2, TIMINGS.pulse * 2);
    shot.cue(0, 'fly');
    gathered = shot.effect(TIMINGS.pulse, fly, flight(reading, 'crest', 'board'));
  }
  shot.effect(gathered, TIMINGS.tumble.sparks, burst('board', undefined, 10, 1.7));
  const shown = shot.effect(gathered, sum, label(reading, 'board', LARGE));
  shot.effect(shown, strike * 2, bolt('board', 'plaque', undefined));
  const struck = shot.effect(shown, strike, flight(reading, 'board', 'plaque', LARGE));
  shot.cue(struck, 'strike');
  shot.effect(struck, TIMINGS.tumble.sparks, burst('plaque', undefined, 14, 2));
  shot.pulse(plaque, struck, 1.45, pause);
  shot.tween(plaque, { value: spinWin }, struck, pause * 0.6);
  restoreLights(shot, struck);
  shot.hold(struck + pause + TIMINGS.win.pause);
}
