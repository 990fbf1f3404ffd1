import {
  burst,
  type Effect,
  type EventOf,
  envelope,
  flourish,
  land,
  locate,
  type Move,
  noise,
  type Piece,
  pieceOf,
  type Shot,
  shake,
  shatter,
  spotlight,
  stageNeeds,
  stamp,
  TIMINGS,
  tintFor,
} from '../../mechanic/client.ts';
import { SHIVER, UNVEIL } from './sounds.ts';

/** Milliseconds, at normal speed. A lone symbol, or a game that tumbles, takes the quick ones. */
const TIMES = {
  full: { shiver: 520, turn: 110, settle: 400 },
  quick: { shiver: 340, turn: 80, settle: 280 },
};
/** From these numbers of symbols, the opening is one step heavier. */
const WEIGHTS = [3, 6, 10];

/** Trembles harder and harder, out of step with its neighbours. */
function shivering(seed: number): Move {
  const phase = noise(seed, 0) * 2 * Math.PI;
  return (pose, progress) => {
    const strength = progress * envelope(progress, 0.1, 0.06);
    pose.x += 0.055 * strength * Math.sin(phase + progress * 44);
    pose.turn += 0.13 * strength * Math.sin(phase + progress * 33);
  };
}

/** Light builds up behind a piece, and sparks are drawn into it. */
function gathering(piece: Piece): Effect {
  return flourish((brush, progress) => {
    const { light, layout } = brush;
    const { x, y } = locate(layout, piece);
    const size = layout.symbolSize;
    const ink = { tint: tintFor(brush, piece.cell), alpha: progress ** 2 * 0.6, rotation: progress };
    stamp(brush, light, 'rays', { x, y }, size * (1 + progress * 0.8), ink);
    for (let spark = 0; spark < 5; spark++) {
      const angle = ((spark + noise(piece.col * 16 + piece.row, spark)) / 5) * 2 * Math.PI;
      const distance = size * 0.8 * (1 - progress ** 2);
      const at = { x: x + Math.cos(angle) * distance, y: y + Math.sin(angle) * distance };
      stamp(brush, light, 'sparkle', at, size * 0.3 * Math.sin(Math.PI * progress), { rotation: angle });
    }
  });
}

/** The rest of the board dims while they shiver. Then all burst at once, and what they hid turns to face the player. */
export function showOpening(shot: Shot, { cells }: EventOf<'mysteryOpens'>): void {
  const { scene, context } = shot;
  const isQuick = cells.length === 1 || stageNeeds(context.config).quickWins;
  const { shiver, turn, settle } = TIMES[isQuick ? 'quick' : 'full'];
  const weight = WEIGHTS.filter((least) => cells.length >= least).length;
  const faced = shiver + turn;
  spotlight(shot, cells, 0);
  spotlight(shot, [], faced + settle - TIMINGS.dim);
  shot.cue(0, SHIVER, weight);
  shot.cue(shiver, UNVEIL, weight);
  if (weight > 1) shot.effect(shiver, settle, shake(0.4 * weight));

  cells.forEach(({ col, row, cell }, index) => {
    const closed = shot.piecesAt([{ col, row }]);
    for (const piece of closed) {
      shot.act([piece], shivering(col * 16 + row), 0, shiver);
      shot.effect(0, shiver, gathering(piece));
      shot.effect(shiver, turn + settle, shatter({ col, row }, piece.cell.symbol));
    }
    shot.tween(closed, { scale: 1.14, flash: 0.7 }, 0, shiver, 'power2.in');
    shot.tween(closed, { alpha: 0 }, shiver, context.reducedMotion ? turn : 0);

    const piece = { ...pieceOf(cell, col, row), alpha: 0, glow: 1 };
    if (!context.reducedMotion) Object.assign(piece, { turn: 0, scale: 1.3, flash: 1 });
    scene.pieces[col]?.push(piece);
    shot.tween(piece, { alpha: 1 }, shiver, context.reducedMotion ? turn : 0);
    shot.tween(piece, { turn: 1 }, shiver, turn, 'power2.out');
    shot.tween(piece, { scale: 1, flash: 0 }, faced, settle * 0.6, 'power2.out');
    shot.tween(piece, { glow: 0 }, faced + settle - TIMINGS.dim, TIMINGS.dim);
    shot.effect(shiver, turn + settle, burst({ col, row }, cell, 3));
    land(shot, piece, faced, index, settle);
  });
}
