import type { Cell, EventOf } from '../../engine/events.ts';
import { envelope, noise } from '../effects/curves.ts';
import { burst, tintFor } from '../effects/sparks.ts';
import { rungsOf } from '../ladder.ts';
import { locate } from '../layout.ts';
import { stamp, stroke } from '../paint/brush.ts';
import { clipToBoard, paintBlurred, paintPiece } from '../paint/pieces.ts';
import { pieceOf, piecesOf } from '../scene.ts';
import type { Effect, Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { suspenseOf } from './tease.ts';

interface Reel {
  /** How far it has moved down, in cells. */
  travel: number;
  blurred: number;
}

interface Run {
  start: number;
  /** When a teasing reel slows. */
  slow: number;
  stop: number;
}

const PULL_BACK = 0.16;

/** Each reel leaves the old board, runs through its real strip, and lands on the new one with a bounce. */
export function landReels(shot: Shot, { cells, stops, teases }: EventOf<'board'>): void {
  const { scene, setting } = shot;
  const { config, before } = setting;
  const strips = (before.free && config.reels.free) || config.reels.base;
  const suspense = suspenseOf(config, strips, cells, before.free !== null);
  const { startGap, firstStop, stopGap, tease, bounce } = TIMINGS.reel;

  leaveBoard(shot, cells);

  let previous = firstStop - stopGap;
  cells.forEach((column, col) => {
    const { tease: near = false, landings = [] } = suspense[col] ?? {};
    const teasing = teases?.includes(col) ?? near;
    const stop = previous + (teasing ? tease : stopGap);
    const run = { start: col * startGap, slow: teasing ? previous : stop, stop };
    previous = stop;
    const strip = strips[col] ?? [];
    const onStrip = (row: number): Cell => ({
      symbol: strip.at(((stops[col] ?? 0) + row) % strip.length) ?? column[0]?.symbol ?? '',
    });

    const reel: Reel = { travel: 0, blurred: 0 };
    const distance = move(shot, reel, run, column.length);
    const old = before.cells[col] ?? [];
    const tape = (place: number): Cell => old[place] ?? column[place + distance] ?? onStrip(place + distance);
    shot.effect(0, stop + bounce, spinning(reel, col, column.length, tape), 'reels');
    for (const piece of scene.pieces[col] ?? []) {
      piece.alpha = 0;
      if (setting.calm) shot.tween(piece, { alpha: 1 }, stop, bounce);
      else shot.set(piece, { alpha: 1 }, stop + bounce);
    }

    for (const piece of setting.calm ? (piecesOf(before.cells)[col] ?? []) : []) {
      scene.pieces[col]?.push(piece);
      shot.tween(piece, { alpha: 0 }, 0, bounce);
    }

    shot.cue(stop, 'reelStop', col);
    if (teasing) {
      shot.effect(run.slow, tease + bounce, teaseGlow(col));
      shot.cue(run.slow, 'tease');
    }
    for (const { row } of landings) {
      const symbol = column[row]?.symbol ?? '';
      for (const piece of shot.piecesAt([{ col, row }])) shot.pulse(piece, stop + bounce, 1.2, 280);
      shot.effect(stop + bounce * 0.5, 400, burst({ col, row }, { symbol }, 0));
    }
    const level = landings.at(-1)?.level;
    if (level !== undefined) shot.cue(stop, 'trigger', level);
    rungsOf(config, { cells: cells.slice(0, col + 1) }).forEach(({ fill }, index) => {
      const rung = scene.rungs[index];
      if (rung) shot.tween(rung, { fill }, stop, stopGap);
    });
  });
}

/** The reels start as they do in `landReels`, and run on through their strips while a reply is awaited. */
export function keepSpinning(shot: Shot): void {
  const { config, before } = shot.setting;
  const { startGap, wait } = TIMINGS.reel;
  leaveBoard(
    shot,
    before.cells.map(() => []),
  );
  before.cells.forEach((old, col) => {
    const strip = config.reels.base[col] ?? [];
    const tape = (place: number): Cell =>
      old[place] ?? { symbol: strip.at(place % strip.length) ?? old[0]?.symbol ?? '' };
    const reel: Reel = { travel: 0, blurred: 0 };
    move(shot, reel, { start: col * startGap, slow: wait, stop: wait }, old.length);
    shot.effect(0, wait, spinning(reel, col, old.length, tape), 'reels');
  });
}

function leaveBoard(shot: Shot, cells: Cell[][]): void {
  const { scene } = shot;
  scene.pieces = piecesOf(cells);
  scene.rows = cells[0]?.length || scene.rows;
  scene.paylines = [];
  shot.tween(scene, { shade: 0 }, 0, TIMINGS.win.dim);
  shot.tween(scene.plaque, { alpha: 0 }, 0, TIMINGS.win.dim);
  for (const rung of scene.rungs) shot.tween(rung, { fill: 0, lit: 0 }, 0, TIMINGS.win.dim);
  shot.cue(0, 'spin');
}

/** Returns the whole number of cells that the reel travels. */
function move(shot: Shot, reel: Reel, { start, slow, stop }: Run, rows: number): number {
  const { pullBack, runUp, bounce, overshoot, speedPerRow, teaseSpeed } = TIMINGS.reel;
  const speed = (speedPerRow * rows) / 1000;
  const pulled = shot.tween(reel, { travel: -PULL_BACK }, start, pullBack, 'sine.out');
  const upToSpeed = (speed * runUp) / 3;
  const running = shot.tween(reel, { travel: upToSpeed }, pulled, runUp, 'power2.in');
  const crawl = speed * teaseSpeed * (stop - slow);
  const distance = Math.max(rows + 2, Math.round(upToSpeed + speed * (slow - running) + crawl));
  shot.tween(reel, { travel: distance - crawl }, running, slow - running, 'none');
  if (stop > slow) shot.tween(reel, { travel: distance }, slow, stop - slow, 'none');
  const lowest = shot.tween(reel, { travel: distance + overshoot }, stop, bounce * 0.25, 'power2.out');
  shot.tween(reel, { travel: distance }, lowest, bounce * 0.75, 'sine.inOut');
  shot.set(reel, { blurred: 1 }, pulled + runUp * 0.65);
  shot.set(reel, { blurred: 0 }, slow);
  return distance;
}

/** `tape` gives the cell at each place, counted down from the top of the old board. */
function spinning(reel: Reel, col: number, rows: number, tape: (place: number) => Cell): Effect {
  return (brush) =>
    clipToBoard(brush, () => {
      const first = Math.floor(-reel.travel);
      for (let place = first; place <= first + rows; place++) {
        const row = place + reel.travel;
        if (reel.blurred) paintBlurred(brush, tape(place), col, row);
        else paintPiece(brush, pieceOf(tape(place), col, row));
      }
    });
}

function teaseGlow(col: number): Effect {
  return (brush, progress) => {
    const { light, layout, pictures } = brush;
    const { board, cell } = layout;
    const { x } = locate(layout, { col, row: 0 });
    const ink = { tint: tintFor(brush, undefined), alpha: envelope(progress, 0.15, 0.2) };
    const [top, bottom] = [board.y - board.h / 2, board.y + board.h / 2];
    light.draw(pictures.shape('solid'), x, board.y, cell.w, board.h, { ...ink, alpha: ink.alpha * 0.16 });
    for (const edge of [x - cell.w / 2, x + cell.w / 2]) {
      const side = [
        { x: edge, y: top },
        { x: edge, y: bottom },
      ] as const;
      stroke(brush, light, 'beam', side, cell.w * 0.5, ink);
      stroke(brush, light, 'beam', side, cell.w * 0.12, { alpha: ink.alpha });
    }
    for (let spark = 0; spark < 14 && !brush.calm; spark++) {
      const rise = (progress * (1 + noise(col, spark)) + noise(col, spark + 20)) % 1;
      const at = { x: x + cell.w * ((spark % 2) - 0.5), y: bottom - board.h * rise };
      stamp(brush, light, 'sparkle', at, cell.w * 0.34 * Math.sin(Math.PI * rise), { alpha: ink.alpha });
    }
  };
}
