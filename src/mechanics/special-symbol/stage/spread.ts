import {
  burst,
  type Cell,
  chase,
  type Effect,
  type EventOf,
  flight,
  moneyText,
  type Piece,
  paintPlate,
  pieceOf,
  printWords,
  type Shot,
  shakeFor,
  spotlight,
  TIMINGS,
  type Win,
} from '../../../mechanic/client.ts';
import { SPREAD } from '../sounds.ts';
import { words } from '../text/words.ts';
import { BADGE, specialOf } from './scene.ts';

/** Milliseconds, at normal speed. */
const TIMES = { wake: 620, reelGap: 330, rowGap: 110, turn: 110, flash: 300, line: 170, allLines: 1700 };

/** The piece turns over, and has another cell on its back. Returns the new piece. */
function turnOver(shot: Shot, old: Piece, cell: Cell, at: number): Piece {
  const piece = { ...pieceOf(cell, old.col, old.row), turn: 0 };
  shot.scene.pieces[old.col]?.push(piece);
  const edgeOn = shot.tween(old, { turn: 0 }, at, TIMES.turn, 'sine.in');
  shot.limit(old, 'until', edgeOn);
  shot.set(old, { glow: 0, dim: 0 }, edgeOn + TIMINGS.dim);
  shot.limit(piece, 'from', edgeOn);
  shot.tween(piece, { turn: 1 }, edgeOn, shot.context.reducedMotion ? 0 : TIMES.turn, 'sine.out');
  return piece;
}

/** Each special symbol that lands sparkles, and its badge answers. */
export function markLandings(shot: Shot): void {
  const { symbol, badge, frames } = specialOf(shot.scene);
  if (!symbol) return;
  shot.tween(frames, { light: 0 }, 0, TIMINGS.dim);
  const landings = shot.scene.pieces
    .flat()
    .filter(({ cell }) => cell.symbol === symbol)
    .flatMap((piece) => piece.acts.flatMap(({ act, at }) => (act === 'land' ? [{ piece, at }] : [])));
  const reels = [...new Set(landings.map(({ piece }) => piece.col))];
  for (const { piece, at } of landings) {
    shot.effect(at, TIMINGS.reel.bounce * 1.5, burst({ col: piece.col, row: piece.row }, piece.cell, 6, 0.9));
    shot.cue(at, 'wild', reels.indexOf(piece.col));
    shot.tween(badge, { scale: 1.12 }, at, 0);
    shot.tween(badge, { scale: 1 }, at + 1, TIMINGS.dim - 10);
  }
}

/** The badge wakes the symbols that landed. Then, reel by reel, their neighbours turn over into them. */
export function showSpread(shot: Shot, { symbol, cells, reels }: EventOf<'specialSpreads'>): void {
  const { scene } = shot;
  const { badge, frames } = specialOf(scene);
  const hue = { symbol };
  shot.tween(scene.outlines, { alpha: 0 }, 0, TIMINGS.dim);
  spotlight(shot, cells, 0);
  shot.pulse(badge, 0, 1.25, TIMINGS.pulse * 2);
  shot.cue(0, 'fly');
  for (const cell of cells) shot.effect(0, TIMINGS.flight, flight(undefined, BADGE, cell, { hue }));
  shot.act(shot.piecesAt(cells), 'win', 0, TIMES.wake);

  reels.forEach((col, order) => {
    const start = TIMES.wake + order * TIMES.reelGap;
    const sources = cells.filter((cell) => cell.col === col);
    shot.cue(start, SPREAD, order);
    shot.tween(frames[col] ?? [], { light: 1 }, start, TIMES.reelGap);
    for (const old of [...(scene.pieces[col] ?? [])]) {
      const away = Math.min(...sources.map(({ row }) => Math.abs(row - old.row)));
      if (old.cell.symbol === symbol) {
        shot.pulse(old, start, 1.22, TIMES.flash);
        continue;
      }
      const at = start + (Math.min(away, 3) - 1) * TIMES.rowGap;
      const piece = turnOver(shot, old, hue, at);
      const shown = at + TIMES.turn;
      shot.set(piece, { glow: 1, flash: 0.9 }, shown);
      shot.tween(piece, { flash: 0 }, shown + 1, TIMES.flash);
      shot.effect(shown, TIMINGS.sparks, burst({ col, row: old.row }, hue, 6, 0.9));
    }
    if (order === scene.pieces.length - 1) shakeFor(shot, 2, start + TIMES.reelGap);
  });
  chase(shot, TIMES.wake, shot.end);
}

/** The covered cells turn back. */
export function showWithdrawal(shot: Shot): void {
  const { scene, context } = shot;
  spotlight(shot, [], 0);
  shot.tween(scene.outlines, { alpha: 0 }, 0, TIMINGS.dim);
  shot.tween(specialOf(scene).frames, { light: 0 }, 0, TIMINGS.dim);
  shot.cue(0, 'land');
  for (const old of scene.pieces.flat()) {
    const cell = context.after.cells[old.col]?.[old.row];
    if (cell && cell.symbol !== old.cell.symbol) turnOver(shot, old, cell, TIMINGS.dim);
  }
}

/** How many lines have been counted, and what each pays unless that is kept back. */
function lineCount(count: number, amount: number | undefined): Effect {
  return (brush) => {
    const { front, layout, text } = brush;
    const lines = words(text).lines(count);
    const h = layout.plaque.h;
    const box = { x: layout.board.x, y: layout.board.y - layout.board.h / 2, w: h * (amount ? 5.2 : 3.8), h };
    paintPlate(brush, box, 1, 1, front);
    const reading = amount ? `${lines} × ${moneyText(brush, amount)}` : lines;
    printWords(brush, front, reading, box, { size: h * 0.44, width: box.w - h, face: 'gold' });
  };
}

/** The spread's lines are drawn and counted one by one. The stage then shows them as a single win. */
export function countLines(shot: Shot, event: EventOf<'wins'>): EventOf<'wins'> {
  const { before, after } = shot.context;
  const { symbol, lines } = specialOf(shot.scene);
  const own = event.wins.filter((win) => win.type === 'line' && win.symbol === symbol);
  const [first] = own;
  if (!before.specialSymbol?.isDue || !first) return event;
  const step = Math.min(TIMES.line, TIMES.allLines / own.length);
  const each = after.shown.withheld ? undefined : (first.base ?? first.amount);
  own.forEach((win, index) => {
    const outline = { win, reach: 0, alpha: 1 };
    const at = index * step;
    lines.push(outline);
    shot.tween(outline, { reach: 1 }, at, step * 0.5, 'none');
    shot.tween(outline, { alpha: 0 }, at + (index < own.length - 1 ? step : TIMINGS.flight), step / 2);
    shot.cue(at, 'count', index);
    shot.effect(at, index < own.length - 1 ? step : step + TIMINGS.flight, lineCount(index + 1, each));
  });
  shot.thereafter();
  shot.tween(lines, { alpha: 1 }, 0, TIMINGS.dim);
  const sum: Win = {
    type: first.type,
    symbol: first.symbol,
    cells: own.flatMap(({ cells }) => cells),
    amount: first.amount * own.length,
    ...(first.base && { base: first.base * own.length, factors: first.factors }),
  };
  return { ...event, wins: [sum, ...event.wins.filter((win) => !own.includes(win))] };
}

/** The lines that were counted join the outlines that the stage has drawn. */
export function keepLines({ scene }: Shot): void {
  scene.outlines.push(...specialOf(scene).lines);
}
