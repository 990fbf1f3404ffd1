import type { Cell, EventOf, Position } from '../../engine/events.ts';
import { reelSetIn } from '../../engine/public-modes.ts';
import { configAt, mechanicsOf, symbolStyle } from '../../mechanic/client/registry.ts';
import { fillOf } from '../prize-ladder.ts';
import { includes, type Piece, piecesOf } from '../scene.ts';
import type { Shot, ShotContext } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { appearsInPlace, falling, land, thud } from './landings.ts';
import { type Run, rebound, spinReel } from './spinning-reel.ts';
import { showTease, suspenseOf } from './tease.ts';

const { startGap, allStops, tease, bounce, wait } = TIMINGS.reel;

function stripsOf({ config: { reels }, before, mode }: ShotContext): string[][] {
  const sets: Partial<Record<string, string[][]>> = reels;
  return sets[reelSetIn(mode, before.reels)] ?? reels.base;
}

function stripCell(
  { context }: Shot,
  strip: readonly string[],
  stop: number,
  fallback: Cell | undefined,
): (row: number) => Cell {
  const config = configAt(context.config, context.before);
  return (row) => {
    const symbol = strip.at((stop + row) % strip.length) ?? fallback?.symbol ?? '';
    return symbolStyle(config, symbol).passing ?? { symbol };
  };
}

/** The old board leaves, and the reels land from left to right, each with the landings of its special symbols. */
export function landReels(shot: Shot, { cells, stops, teases }: EventOf<'board'>): void {
  const { scene, context } = shot;
  const { config, before } = context;
  const strips = stripsOf(context);
  const asked = mechanicsOf(config).stages.flatMap(({ nextSpin }) => nextSpin?.(before) ?? []);
  const held = asked.flatMap((each) => each.held ?? []);
  const { firstStop, longestGap } = asked.some(({ isQuick }) => isQuick) ? TIMINGS.reel.quick : TIMINGS.reel;
  const isStill = (col: number): boolean =>
    cells[col]?.every((_, row) => includes(held, { col, row })) ?? false;
  const spinning = strips.map((strip, col) => (isStill(col) ? [] : strip));
  const suspense = suspenseOf(config, spinning, cells, before);
  const gap = Math.min(longestGap, allStops / Math.max(1, cells.length - 1));
  const landed = new Map<string, number>();
  const teased: Run[] = [];
  leaveBoard(shot, cells, held);

  let started = 0;
  let previous = (context.reels === 'drop' ? TIMINGS.drop.firstStop : firstStop) - gap;
  cells.forEach((column, col) => {
    if (isStill(col)) return;
    const teasing = teases?.includes(col) ?? suspense[col]?.tease;
    const stop = previous + (teasing ? tease : gap);
    const run = { col, start: started++ * startGap, slow: teasing ? previous : stop, stop, held };
    previous = stop;
    if (teasing) teased.push(run);
    const pieces = scene.pieces[col]?.slice(0, column.length) ?? [];
    const spins = context.reels !== 'drop';
    if (spins) {
      const seen = pieces.map((piece) => (appearsInPlace(shot, piece) ? { symbol: '' } : piece.cell));
      spinReel(shot, run, seen, stripCell(shot, strips[col] ?? [], stops[col] ?? 0, column[0]));
    }
    for (const piece of pieces.toReversed()) {
      if (includes(held, piece)) continue;
      const at = arrive(shot, piece, stop, spins);
      const count = landed.get(piece.cell.symbol) ?? 0;
      landed.set(piece.cell.symbol, count + 1);
      piece.isTeased = includes(suspense[col]?.teased ?? [], piece);
      land(shot, piece, at, count);
    }
    shot.cue(stop, 'reelStop', col);
    for (const prize of scene.prizes)
      if (prize.counted) shot.tween(prize, { fill: fillOf(prize, cells.slice(0, col + 1)) }, stop, gap);
  });
  showTease(shot, teased);
}

/** Returns when the piece is in its place. */
function arrive(shot: Shot, piece: Piece, stop: number, spins: boolean): number {
  const rows = shot.scene.heights[piece.col] ?? 0;
  const at = stop + (spins ? 0 : (rows - 1 - piece.row) * TIMINGS.drop.rowGap);
  const start = spins || shot.context.reducedMotion ? at : at - TIMINGS.drop.in;
  shot.limit(piece, 'from', start);
  if (shot.context.reducedMotion) {
    piece.alpha = 0;
    shot.tween(piece, { alpha: 1 }, at, bounce);
  }
  if (!spins && !appearsInPlace(shot, piece)) shot.act([piece], falling(rows + 0.5), start, TIMINGS.drop.in);
  shot.act([piece], spins ? rebound : thud, at, spins ? bounce : TIMINGS.drop.squash);
  return at;
}

/** The reels start as they do in `landReels`, and run on through their strips while a reply is awaited. */
export function keepSpinning(shot: Shot): void {
  const { config, before, reels } = shot.context;
  leaveBoard(
    shot,
    before.cells.map(() => []),
  );
  before.cells.forEach((old, col) => {
    const run = { col, start: col * startGap, slow: wait, stop: wait };
    if (reels !== 'drop') spinReel(shot, run, [], stripCell(shot, config.reels.base[col] ?? [], 0, old[0]));
  });
  shot.lastUntil(wait);
}

function leaveBoard(shot: Shot, cells: Cell[][], held: readonly Position[] = []): void {
  const { scene, context } = shot;
  const { reducedMotion, reels, before, waited = 0 } = context;
  scene.pieces = piecesOf(cells);
  scene.heights = cells.map(({ length }, col) => length || (scene.heights[col] ?? 0));
  if (cells[0]?.length) scene.rows = Math.max(context.config.board.rows, cells[0].length);
  scene.outlines = [];
  shot.tween(scene, { shade: 0 }, 0, TIMINGS.dim);
  shot.tween(scene.plaque, { alpha: 0 }, 0, TIMINGS.dim);
  shot.tween(scene.prizes, { fill: 0, lit: 0 }, 0, TIMINGS.dim);
  shot.cue(0, reels === 'drop' ? 'drop' : 'spin');
  if (!reducedMotion && reels !== 'drop') return;

  const { out, outGap, rowGap } = TIMINGS.drop;
  const old = piecesOf(before.cells)
    .flat()
    .filter((piece) => !includes(held, piece));
  if (reducedMotion) shot.tween(old, { alpha: 0 }, 0, bounce);
  for (const piece of old) {
    const rows = before.cells[piece.col]?.length ?? 0;
    piece.reelRows = rows;
    const start = piece.col * outGap + ((rows - 1 - piece.row) * rowGap) / 2 - waited;
    scene.pieces[piece.col]?.push(piece);
    shot.act(
      [piece],
      (pose, progress) => {
        pose.rows += (rows + 0.5) * progress ** 2;
      },
      start,
      out,
    );
    shot.limit(piece, 'until', start + out);
  }
}
