import {
  type Cell,
  type Effect,
  type EventOf,
  envelope,
  flight,
  locate,
  noise,
  type Position,
  paintBlurred,
  paintPiece,
  pieceOf,
  type Shot,
  tintFor,
  within,
} from '../../../mechanic/client.ts';
import { LOCK } from '../sounds.ts';
import { addUp, lockIn, prepare, resetCounter, updateMeters } from './moves.ts';
import { coinSymbol, respinScene } from './scene.ts';
import { TIMES } from './timings.ts';

/** Cells a second. */
const SPEED = 11;
const GHOST = 0.4;
const COIN_SHARE = 0.3;

/** Each empty cell spins on its own, and they stop along the diagonals. The last respin draws it out. */
export function showRespin(shot: Shot, { coins, left }: EventOf<'respin'>): void {
  const { scene, context } = shot;
  const { lead, spin, diagonalGap, lastDelay, lock, rest } = TIMES.respin;
  const { lamps } = respinScene(scene);
  const held = context.before.holdAndWin?.coins ?? [];
  const empties = held.flatMap((column, col) => column.flatMap((coin, row) => (coin ? [] : [{ col, row }])));
  const diagonals = [...new Set(empties.map(({ col, row }) => col + row))].sort((a, b) => a - b);
  const isLast = lamps.value === 1;
  const gap = diagonalGap + (isLast ? lastDelay / 2 / diagonals.length : 0);
  const stopOf = ({ col, row }: Position): number =>
    lead + spin + (isLast ? lastDelay / 2 : 0) + diagonals.indexOf(col + row) * gap;

  shot.set(lamps, { value: lamps.value - 1 }, lead / 2);
  shot.pulse(lamps, 0, 1.08, lead);
  shot.cue(lead, 'spin');
  if (isLast) shot.cue(lead, 'tease');

  const changes = prepare(shot, coins).sort((a, b) => stopOf(a.cell) - stopOf(b.cell));
  for (const cell of empties) {
    const landing = changes.find((change) => change.cell.col === cell.col && change.cell.row === cell.row);
    const length = stopOf(cell) - lead;
    shot.effect(lead, length, spinningCell(cell, landing?.next.cell, length), 'reels');
    if (isLast) shot.effect(lead, length, smoulder(cell));
  }
  diagonals.forEach((diagonal, index) => {
    shot.cue(stopOf({ col: diagonal, row: 0 }), 'land', index);
  });
  const stopped = shot.end;
  changes.forEach((change, index) => {
    lockIn(shot, change, stopOf(change.cell));
    shot.cue(stopOf(change.cell), LOCK, held.flat().length - empties.length + index);
  });
  const newest = changes.at(-1);
  if (newest) resetCounter(shot, newest.cell, left, Math.max(stopped, stopOf(newest.cell) + lock / 2));
  const { reset } = TIMES.respin;
  for (const { cell, hue } of changes)
    shot.effect(stopOf(cell), reset, flight(undefined, cell, 'plaque', { hue }));
  addUp(shot, changes, reset - 1);
  if (newest) updateMeters(shot, stopOf(newest.cell) + reset);
  shot.lastUntil(stopped + rest);
}

/** A reel one cell high, which runs through ghosts of the game's symbols and ends on a coin or on nothing. */
function spinningCell({ col, row }: Position, landing: Cell | undefined, length: number): Effect {
  const distance = Math.max(3, Math.round((SPEED * length) / 1000));
  return (brush, progress) => {
    const { back, layout, config } = brush;
    const { y } = locate(layout, { col, row });
    const toGo = distance * (1 - progress) ** 1.25;
    const coin = coinSymbol(config);
    back.clip({ top: y - layout.cell.h / 2, bottom: y + layout.cell.h / 2 }, () => {
      for (let place = Math.floor(toGo); place <= toGo + 1 && place < distance; place++) {
        const at = row + place - toGo;
        const roll = noise(col * 16 + row, place);
        const symbol =
          roll < COIN_SHARE ? coin : config.symbols[Math.floor(roll * 997) % config.symbols.length]?.id;
        // The place before the last is never a coin, so that a miss is not dressed up as a near one.
        if (place > 1 && symbol)
          paintBlurred(brush, { symbol }, col, at, symbol === coin ? 2 * GHOST : GHOST);
        if (place === 0 && landing) paintPiece(brush, pieceOf(landing, col, at));
      }
    });
  };
}

function smoulder(cell: Position): Effect {
  return (brush, progress) => {
    const { light, layout, pictures } = brush;
    const { x, y } = locate(layout, cell);
    const alpha = envelope(progress, 0.15, 0.08) * (0.55 + 0.45 * within(progress, 0, 0.8));
    const ink = { tint: tintFor(brush, undefined), alpha };
    light.draw(pictures.shape('box'), x, y, layout.cell.w * 1.16, layout.cell.h * 1.16, ink);
    light.draw(pictures.shape('glow'), x, y, layout.cell.w * 1.4, layout.cell.h * 1.4, {
      ...ink,
      alpha: alpha * 0.4,
    });
  };
}
