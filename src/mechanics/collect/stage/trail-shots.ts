import {
  announce,
  between,
  burst,
  chase,
  type Effect,
  type EventOf,
  easeInOut,
  flight,
  flourish,
  locate,
  type Piece,
  type Shot,
  type Spot,
  shake,
  stamp,
  TIMINGS,
  tintFor,
} from '../../../mechanic/client.ts';
import { TRAIL, TRAIL_STEP } from '../sounds.ts';
import { words } from '../text/words.ts';
import { trailIn } from '../view.ts';
import { BADGE, onBar, placeAlong, scrolledAt, stepAlong, trailOf } from './trail-scene.ts';

/** Milliseconds, at normal speed. `run` is the light's run along the trail to its step. */
const TIMES = { fly: 460, gap: 200, settle: 240, run: 600, blaze: 520, banner: 1400, scroll: 400 };

/** A collector's picture rises out of its cell, and shrinks to its place on the trail. */
function ascent({ cell, col, row }: Piece, to: Spot): Effect {
  return flourish((brush, progress) => {
    const { layout, front, light, pictures } = brush;
    const [start, end] = [locate(layout, { col, row }), locate(layout, to)];
    const place = (time: number) => between(start, end, easeInOut(Math.max(0, time)));
    const size = layout.symbolSize * (1 + 0.25 * Math.sin(Math.PI * progress) - 0.7 * easeInOut(progress));
    const tint = tintFor(brush, cell);
    for (let step = 0; step < 6; step++)
      stamp(brush, light, 'glow', place(progress - step * 0.03), size * (1.4 - step * 0.15), {
        tint,
        alpha: 0.4,
      });
    const { x, y } = place(progress);
    front.draw(pictures.symbol(cell.symbol, undefined), x, y, size, size);
  });
}

export function showJoining(shot: Shot, { cells, count }: EventOf<'trail' | 'trailStep'>): void {
  const trail = trailIn(shot.context.config);
  if (!trail) return;
  const { places, shift } = trailOf(shot.scene);
  shot.piecesAt(cells).forEach((piece, index) => {
    const place = count - cells.length + index;
    const spot = onBar(placeAlong(trail, place, shift));
    const at = index * TIMES.gap;
    const arrived = shot.effect(at, TIMES.fly, ascent(piece, spot));
    shot.cue(at, 'fly', index);
    shot.cue(arrived, TRAIL, Math.round((TRAIL.topLevel * ((place % trail.every) + 1)) / trail.every));
    shot.effect(arrived, TIMES.settle, burst(spot, piece.cell, 5, 0.5));
    for (const lamp of places.slice(place, place + 1)) {
      shot.set(lamp, { light: 1 }, arrived);
      shot.pulse(lamp, arrived, 1.7, TIMES.settle);
    }
  });
}

/**
 * The last collectors join, and light runs through them all to their step, which blazes. A new multiplier has a banner,
 * and flies to its crest.
 */
export function showStep(shot: Shot, event: EventOf<'trailStep'>): void {
  const { config } = shot.context;
  const { number } = event;
  const trail = trailIn(config);
  if (!trail) return;
  showJoining(shot, event);
  shot.thereafter();
  const part = trailOf(shot.scene);
  const { run, blaze, banner, scroll } = TIMES;
  const spot = onBar(stepAlong(trail, number - 1, part.shift));
  const weight = Math.min(number - 1, 3);
  shot.cue(0, TRAIL_STEP, weight);
  part.places.slice((number - 1) * trail.every, number * trail.every).forEach((lamp, index) => {
    shot.pulse(lamp, ((run - TIMES.settle) * index) / trail.every, 1.9, TIMES.settle * 1.3);
  });
  for (const lamp of part.steps.slice(number - 1, number)) {
    shot.set(lamp, { light: 1 }, run);
    shot.pulse(lamp, run, 1.9, blaze);
  }
  shot.effect(run, blaze, burst(spot, undefined, 14 + 4 * weight, 1.6 + 0.3 * weight));
  shot.effect(run, TIMINGS.land.shake, shake(1 + 0.5 * weight));

  const factor = trail.steps[number - 1]?.multiplier;
  let over = run + blaze;
  if (factor) {
    const cell = { symbol: config.features.collect?.collector ?? '' };
    const shown = announce(shot, over - blaze / 4, banner + 200 * weight, ({ text, pictures }) => ({
      emblem: pictures.largePicture('banners/feature'),
      cell,
      title: `${words(text).cash} ${text.factor(factor)}`,
      words: words(text).fromNowOn,
      size: 0.85 + 0.04 * weight,
      shower: weight,
    }));
    over = shot.effect(
      shown - TIMINGS.banner.leave,
      TIMINGS.flight,
      flight({ factor }, 'board', BADGE, { size: 1 }),
    );
    shot.set(part.multiplier, { value: factor }, over);
    shot.pulse(part.multiplier, over, 1.4, scroll);
    shot.effect(over, scroll, burst(BADGE, undefined, 10, 1.4));
    shot.cue(over, 'strike', weight);
  }
  if (scrolledAt(trail, number) !== part.shift)
    shot.tween(part, { shift: scrolledAt(trail, number) }, over, scroll, 'sine.inOut');
  chase(shot, 0, shot.end);
}

export function openTrail(shot: Shot): void {
  shot.set(trailOf(shot.scene), { isRunning: 1 }, 0);
}

/** The trail is emptied while the doors are shut. */
export function closeTrail(shot: Shot): void {
  const part = trailOf(shot.scene);
  const shut = Math.min(shot.end, TIMINGS.featureGap + TIMINGS.transition.close);
  shot.set([...part.places, ...part.steps], { light: 0 }, shut);
  shot.set(part, { shift: 0, isRunning: 0 }, shut);
}
