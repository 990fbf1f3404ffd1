import {
  burst,
  type Cell,
  chase,
  type EventOf,
  includes,
  type Move,
  type Piece,
  type Position,
  pieceOf,
  type Shot,
  shake,
  spotlight,
  TIMINGS,
  thud,
} from '../../mechanic/client.ts';
import { paintFrames } from './paint.ts';
import { type Frame, framesOf, partOf } from './scene.ts';
import { WILD_LOCK, WILD_RESPIN, WILD_STEP } from './sounds.ts';
import { asShown, NONE_HELD } from './view.ts';

/** Milliseconds, at normal speed. `linger` is how long the sign stays once the reels spin. */
const TIMES = { sign: 240, linger: 320, shut: 180, flash: 200, step: 380, settle: 130 };
const { sign, linger, shut, flash, step, settle } = TIMES;
/** In cells. */
const HOP = 0.28;
const STRIDE = 'power2.inOut';

type Carried = EventOf<'wildsHeld'>['wilds'][number];

function isSameCell(one: Cell, other: Cell | undefined): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

function darkenWins(shot: Shot): void {
  if (shot.context.before.wins.length === 0) return;
  spotlight(shot, [], 0);
  shot.tween(shot.scene.outlines, { alpha: 0 }, 0, TIMINGS.dim);
}

export function announceRespin(shot: Shot, { number }: EventOf<'wildRespin'>): void {
  const plate = partOf(shot.scene).sign;
  darkenWins(shot);
  shot.set(plate, { scale: 0.4 }, 0);
  shot.tween(plate, { alpha: 1 }, 0, sign / 2);
  shot.tween(plate, { scale: 1 }, 1, sign, 'back.out(2.5)');
  shot.cue(0, WILD_RESPIN, number - 1);
}

function framesAt(frames: readonly Frame[], { col, row }: Position): Frame[] {
  return frames.filter((frame) => frame.col === col && frame.row <= row && row <= frame.bottom);
}

const spring: Move = (pose, progress) => {
  pose.rows -= HOP * Math.sin(Math.PI * progress);
};

/** Things spring up, and come down at another place. */
function hop(shot: Shot, pieces: Piece[], frames: Frame[], by: Position): void {
  for (const piece of pieces) {
    shot.tween(piece, { col: piece.col + by.col, row: piece.row + by.row }, 0, step, STRIDE);
    shot.pulse(piece, 0, 1.16, step);
  }
  shot.act(pieces, spring, 0, step);
  for (const frame of frames) {
    const { col, row, bottom } = frame;
    shot.tween(frame, { col: col + by.col, row: row + by.row, bottom: bottom + by.row }, 0, step, STRIDE);
    if (shot.context.reducedMotion) continue;
    shot.tween(frame, { lift: HOP }, 0, step / 2, 'sine.out');
    shot.tween(frame, { lift: 0 }, step / 2, step / 2, 'sine.in');
  }
}

/** Puts the wild in its cell, from wherever it was. It is a new piece, since it may carry another value now. */
function placeWild(shot: Shot, { col, row, cell, from }: Carried, old: Piece | undefined): void {
  const piece = pieceOf(cell, from?.col ?? col, from?.row ?? row);
  const column = shot.scene.pieces[col] ?? [];
  column[row] = piece;
  if (from) {
    hop(shot, [piece], [], { col: col - from.col, row: row - from.row });
    shot.act([piece], thud, step, settle);
  }
  if (old && isSameCell(cell, old.cell)) {
    Object.assign(piece, { dim: old.dim, glow: old.glow });
    return;
  }
  if (old) {
    column.push(old);
    shot.tween(old, { alpha: 0 }, 0, shut);
  }
  piece.alpha = 0;
  shot.tween(piece, { alpha: 1 }, 0, shut);
  if (!from) shot.pulse(piece, shut / 2, 1.2, shut + flash);
  shot.effect(shut, flash * 1.5, burst({ col, row }, cell, 6, 0.8));
}

function movePieces(shot: Shot, { wilds, gone = [] }: EventOf<'wildsHeld'>): void {
  const { pieces } = shot.scene;
  const sources = wilds.map((wild) => shot.piecesAt([wild.from ?? wild])[0]);
  const leaving = shot.piecesAt(gone);
  const covered = shot
    .piecesAt(wilds)
    .filter((piece) => !sources.includes(piece) && !leaving.includes(piece));
  for (const piece of [...sources, ...leaving])
    if (piece) pieces[piece.col]?.splice(piece.row, 1, pieceOf({ symbol: '' }, piece.col, piece.row));
  wilds.forEach((wild, index) => {
    placeWild(shot, wild, sources[index]);
  });
  for (const piece of [...covered, ...leaving]) pieces[piece.col]?.push(piece);
  shot.tween(covered, { alpha: 0, scale: 0.6 }, step * 0.1, step * 0.45);
  hop(shot, leaving, [], { col: -1, row: 0 });
  shot.tween(leaving, { alpha: 0 }, step * 0.25, step * 0.6);
}

/** A frame that was there stays or walks along with its wild, and any other snaps shut. Returns how many did that. */
function moveFrames(shot: Shot, { wilds, gone = [] }: EventOf<'wildsHeld'>): number {
  const part = partOf(shot.scene);
  const unused = new Set(part.frames);
  const fresh: Frame[] = [];
  const frames = framesOf(wilds, shot.context.after.cells).map((frame) => {
    const from = wilds.find(({ col, row }) => col === frame.col && row === frame.row)?.from ?? frame;
    const by = { col: frame.col - from.col, row: frame.row - from.row };
    const start = { ...frame, col: from.col, row: from.row, bottom: frame.bottom - by.row };
    const [old] = framesAt([...unused], from);
    if (old?.row === start.row && old.bottom === start.bottom) unused.delete(old);
    else fresh.push(Object.assign(start, { alpha: 0, shut: 0 }));
    if (from !== frame) hop(shot, [], [start], by);
    return start;
  });
  hop(
    shot,
    [],
    [...unused].filter((frame) => includes(gone, frame)),
    { col: -1, row: 0 },
  );
  shot.tween([...unused], { alpha: 0 }, step * 0.15, step * 0.5);
  shot.tween(fresh, { alpha: 1 }, 0, shut * 0.7);
  shot.tween(fresh, { shut: 1 }, 0, shut, 'power2.in');
  part.frames = [...unused, ...frames];
  return fresh.length;
}

/** New wilds are locked in frames, and walkers step left. With neither, it takes no time. */
export function holdWilds(shot: Shot, dealt: EventOf<'wildsHeld'>): void {
  const event = asShown(shot.context.before, dealt, shot.context.config);
  const { wilds, gone = [] } = event;
  const framed = shot.context.before.heldWilds?.wilds ?? [];
  const isAsBefore = ({ col, row, cell, from }: Carried): boolean =>
    !from && includes(framed, { col, row }) && isSameCell(cell, shot.context.before.cells[col]?.[row]);
  if (gone.length === 0 && wilds.length === framed.length && wilds.every(isAsBefore)) {
    darkenWins(shot);
    return;
  }
  movePieces(shot, event);
  darkenWins(shot);
  const locked = moveFrames(shot, event);
  const walkers = wilds.filter(({ from }) => from);
  const staying = wilds.filter((wild) => !wild.from && !includes(framed, wild));
  if (locked > 0) shot.cue(0, WILD_LOCK, locked - 1);
  if (staying.length > 0) {
    const pieces = shot.piecesAt(staying);
    shot.tween(pieces, { flash: 0.7 }, shut, flash * 0.2);
    chase(shot, 0, shot.tween(pieces, { flash: 0 }, shut + flash * 0.2, flash * 0.8));
    shot.effect(shut, flash, shake(0.3));
    for (const wild of staying) shot.effect(shut, flash, burst(wild, wild.cell, 5, 0.8));
  }
  if (walkers.length + gone.length > 0) shot.cue(0, WILD_STEP);
  if (walkers.length > 0) shot.effect(step, settle, shake(0.3));
}

/** The frames open and fade. */
export function releaseWilds(shot: Shot): void {
  shot.tween(partOf(shot.scene).frames, { alpha: 0 }, 0, TIMINGS.dim);
}

/** The reels spin behind the frames. Frames that are not carried to this board go. */
export function spinBehind(shot: Shot): void {
  const { scene, context } = shot;
  const { wilds, areCarried, respin } = context.before.heldWilds ?? NONE_HELD;
  if (respin > 0) shot.tween(partOf(scene).sign, { alpha: 0 }, linger, TIMINGS.dim);
  if (!areCarried) {
    releaseWilds(shot);
    return;
  }
  partOf(scene).frames = framesOf(wilds, context.after.cells);
  shot.effect(0, shot.end, (brush) => paintFrames(brush, scene, brush.back), 'reels');
}
