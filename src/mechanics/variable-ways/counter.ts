import {
  type Brush,
  blend,
  burst,
  type Cell,
  type EventOf,
  meter,
  paintPlate,
  printNumber,
  printWords,
  type Scene,
  type Shot,
  scenePart,
  stamp,
  TIMINGS,
  tintOf,
  WHITE,
} from '../../mechanic/client.ts';
import { MANY_WAYS, WAYS_COUNT } from './sounds.ts';
import { words } from './text/words.ts';

/** Milliseconds, at normal speed. The last count is over when the last reel has settled. */
const TIMES = { count: 90, flare: TIMINGS.reel.bounce };
/** From this share of the most ways, the counter flares. */
const MANY = 0.25;
const BAR = 'variableWays';

export function waysOf(cells: readonly Cell[][]): number {
  return cells.reduce((ways, { length }) => ways * length, 1);
}

/** `alpha` is that of its figures, which are out while no reel has landed. */
const counterOf = scenePart(({ cells }) => meter(true, waysOf(cells)));

export function paintCounter(brush: Brush, scene: Scene): void {
  const { config, layout, meters, pictures, text, ambience } = brush;
  const bar = layout.bars[BAR];
  if (!bar) return;
  const { value, alpha, scale } = counterOf(scene);
  const share = value / config.board.rows ** config.board.reels;
  const heat = alpha * Math.min(1, Math.sqrt(share / MANY));
  const tint = tintOf(brush.artwork.palette.glow);
  const h = bar.h * 1.12;
  const w = Math.min(bar.w, h * 5.6);
  const { x, y } = bar;

  meters.draw(pictures.shape('glow'), x, y, w * 1.7, h * 3.2, { tint, alpha: heat, light: true });
  if (share >= MANY) {
    const ink = { tint: blend(tint, WHITE, 0.4), alpha, rotation: ambience.time / 4000, light: true };
    stamp(brush, meters, 'rays', bar, h * 4.4 * scale, ink);
  }
  paintPlate(brush, { x, y, w, h }, 1 + (scale - 1) * 0.35, 1);
  const figures = { x: x - w * 0.13, y };
  printNumber(brush, meters, text.count(Math.round(value)), figures, {
    size: h * 0.56,
    width: w * 0.44,
    scale,
    alpha,
  });
  for (const place of alpha < 1 ? [-1, 0, 1] : []) {
    const twinkle = brush.reducedMotion ? 1 : 1 + 0.2 * Math.sin(brush.time / 110 - place * 1.4);
    const at = { x: figures.x + place * h * 0.55, y };
    stamp(brush, meters, 'sparkle', at, h * 0.5 * twinkle, {
      tint: blend(tint, WHITE, 0.6),
      alpha: 1 - alpha,
    });
  }
  printWords(brush, meters, words(text).label, { x: x + w * 0.24, y }, { size: h * 0.36, width: w * 0.26 });
}

/** Each reel multiplies the count as it lands. */
export function countWays(shot: Shot, { cells }: EventOf<'board'>): void {
  const { board, pay } = shot.context.config;
  if (pay !== 'ways') return;
  const counter = counterOf(shot.scene);
  const most = board.rows ** board.reels;
  // Cues count their times from the start of the shot, and so from before any lead-in.
  const leadIn = shot.duration - shot.end;
  const stops = shot.cues.flatMap(({ name, at, level }) =>
    name === 'reelStop' ? { at: at - leadIn, level } : [],
  );
  shot.tween(counter, { alpha: 0 }, 0, TIMINGS.dim);
  // Where every reel is held, none stops.
  for (const [index, { at, level: col }] of (stops.length > 0
    ? stops
    : [{ at: TIMINGS.dim, level: 0 }]
  ).entries()) {
    const isLast = index >= stops.length - 1;
    const value = waysOf(isLast ? cells : cells.slice(0, col + 1));
    const gap = (stops[index + 1]?.at ?? Number.POSITIVE_INFINITY) - at;
    if (index === 0) shot.set(counter, { alpha: 1, value }, at);
    else shot.tween(counter, { value }, at, Math.min(gap, TIMES.count));
    const isMany = isLast && value >= most * MANY;
    shot.pulse(counter, at, isMany ? 1.5 : isLast ? 1.25 : 1.12, Math.min(gap, TIMES.flare));
    shot.cue(at, WAYS_COUNT, Math.round((WAYS_COUNT.topLevel * Math.log(value)) / Math.log(most)));
    if (!isMany) continue;
    shot.cue(at, MANY_WAYS);
    shot.effect(at, TIMINGS.sparks, burst({ bar: BAR }, undefined, 14, 1.6));
  }
}
