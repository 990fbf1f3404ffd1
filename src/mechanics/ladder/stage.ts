import {
  type Brush,
  blend,
  burst,
  locate,
  type PublicConfig,
  paintPlate,
  printNumber,
  type Scene,
  type Shot,
  type Spot,
  scenePart,
  stamp,
  tintOf,
  WHITE,
} from '../../mechanic/client.ts';
import { CLIMB } from './sounds.ts';
import { factorAt, lastStep } from './steps.ts';
import { ladderIn } from './view.ts';

/** Milliseconds, at normal speed. A climb fits inside its tumble. */
const TIMES = { start: 120, slide: 170, settle: 380, fall: 320 };
/** A longer ladder scrolls. */
const MOST_SHOWN = 6;
/** The widest that a step gets, and the room at the ladder's ends, as shares of the bar's width. */
const [STEP_WIDTH, ENDS] = [0.17, 0.08];
/** The step on which a ladder without end is as bright as it gets. */
const BRIGHTEST = 12;
const UNLIT = 0xb4aec4;

/** `shift` is where the marker stands. It is between two steps while it slides. */
export const markerOf = scenePart(({ ladder = 0 }) => ({ shift: ladder, scale: 1 }));

function measures(config: PublicConfig): { shown: number; pitch: number } {
  const shown = Math.min(lastStep(ladderIn(config)) + 1, MOST_SHOWN);
  return { shown, pitch: Math.min(STEP_WIDTH, (1 - ENDS) / shown) };
}

/** How many steps have scrolled out of sight. One that is still to come stays in view. */
function scrolled(config: PublicConfig, shift: number): number {
  const { shown } = measures(config);
  return Math.max(0, Math.min(shift + 2 - shown, lastStep(ladderIn(config)) + 1 - shown));
}

/** Where a step is while the marker stands at `shift`. */
export function stepSpot(config: PublicConfig, step: number, shift = step): Spot {
  const { shown, pitch } = measures(config);
  return { bar: 'ladder', along: 0.5 + pitch * (step - scrolled(config, shift) - (shown - 1) / 2) };
}

export function paintLadder(brush: Brush, scene: Scene): void {
  const { config, meters, layout, pictures, text, ambience } = brush;
  const bar = layout.bars.ladder;
  if (!bar) return;
  const { shift, scale } = markerOf(scene);
  const ladder = ladderIn(config);
  const last = lastStep(ladder);
  const { shown, pitch } = measures(config);
  const width = bar.w * pitch;
  const power = Math.min(1, shift / Math.max(1, Number.isFinite(last) ? last : BRIGHTEST));
  const tint = tintOf(brush.artwork.palette.accent);
  const at = locate(layout, stepSpot(config, shift));
  const current = Math.round(shift);

  paintPlate(brush, { ...bar, w: width * shown + bar.w * ENDS, h: bar.h }, 1, 1);
  const first = Math.floor(scrolled(config, shift));
  for (let step = first; step <= Math.min(last, first + shown); step++) {
    const factor = factorAt(ladder, step);
    const place = step - scrolled(config, shift);
    const alpha = Math.min(1, 1 + 2 * place, 2 * (shown - place) - 1, Math.abs(step - shift) * 1.4);
    printNumber(brush, meters, text.factor(factor), locate(layout, stepSpot(config, step, shift)), {
      size: bar.h * 0.54,
      width: width * 0.7,
      ...(step < shift ? { face: 'gold' } : { face: 'plain', tint: UNLIT }),
      alpha,
    });
  }

  stamp(brush, meters, 'rays', at, bar.h * (2.2 + 1.4 * power) * scale, {
    tint: blend(tint, WHITE, 0.2),
    alpha: Math.min(1, shift) * (0.5 + 0.5 * power),
    rotation: ambience.time / 3000,
    light: true,
  });
  const glow = { tint, alpha: 0.6 + 0.4 * power, light: true };
  meters.draw(pictures.shape('glow'), at.x, at.y, width * 2.4 * scale, bar.h * 3 * scale, glow);
  paintPlate(brush, { ...at, w: width * 1.2, h: bar.h * 1.3 }, scale, 1);
  meters.draw(pictures.shape('glow'), at.x, at.y, width * 1.4 * scale, bar.h * 1.5 * scale, glow);
  const style = { size: bar.h * 0.82, width: width * 0.8, scale };
  printNumber(brush, meters, text.factor(factorAt(ladder, current)), at, style);
}

/** The marker slides up as the winners burst, and strikes its step before the new symbols have landed. */
export function climb(shot: Shot): void {
  const { config, before, after } = shot.context;
  const { ladder: step = 0 } = after;
  const marker = markerOf(shot.scene);
  const arrived = shot.tween(marker, { shift: step }, TIMES.start, TIMES.slide, 'power2.in');
  const isNew = step !== (before.ladder ?? 0);
  shot.pulse(marker, arrived, isNew ? 1.35 : 1.15, TIMES.settle);
  shot.cue(TIMES.start + TIMES.slide / 2, CLIMB, before.chain);
  if (isNew)
    shot.effect(
      arrived,
      TIMES.settle,
      burst(stepSpot(config, step), undefined, 6 + 2 * Math.min(step, BRIGHTEST), 0.8),
    );
}

/** Unless it is kept, the marker goes back to the first step. */
export function fallBack(shot: Shot): void {
  const { before, after } = shot.context;
  if (before.ladder && !after.ladder)
    shot.tween(markerOf(shot.scene), { shift: 0 }, 0, TIMES.fall, 'sine.inOut');
}
