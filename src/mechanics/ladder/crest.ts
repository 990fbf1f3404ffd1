import {
  type Brush,
  burst,
  flight,
  meter,
  type Position,
  paintCrest,
  type Scene,
  type Shot,
  type Spot,
  scenePart,
  TIMINGS,
} from '../../mechanic/client.ts';
import { CLIMB } from './sounds.ts';
import { factorAt } from './steps.ts';
import { ladderIn } from './view.ts';

// A ladder that only free spins have needs no bar in the base game. It is a crest beside their counter.

/** Milliseconds, at normal speed. A rise fits inside its tumble. */
const TIMES = { start: 60, gap: 35, fly: 260, settle: 290 };
const MOST_COMETS = 3;
/** It is what the free spins are about, so its figures stand out over the crest's rim, on a phone too. */
const FIGURES = 1.6;

export const CREST: Spot = { badge: 'ladder' };

export const crestOf = scenePart(({ ladder = 0 }, config) => meter(true, factorAt(ladderIn(config), ladder)));

export function paintLadderCrest(brush: Brush, scene: Scene): void {
  const box = brush.layout.badges.ladder;
  const alpha = scene.inFeature * (1 - scene.reelsCovered);
  if (box && alpha > 0) paintCrest(brush, box, { ...crestOf(scene), alpha }, FIGURES);
}

/** Light flies from the bursting winners into the crest, whose figure rises as the last of it arrives. */
export function charge(shot: Shot, removed: readonly Position[]): void {
  const { config, after } = shot.context;
  const { ladder: step = 0 } = after;
  const crest = crestOf(shot.scene);
  const every = Math.ceil(removed.length / MOST_COMETS);
  const arrivals = shot
    .piecesAt(removed.filter((_, index) => index % every === 0))
    .map(({ col, row, cell }, index) =>
      shot.effect(
        TIMES.start + index * TIMES.gap,
        TIMES.fly,
        flight(undefined, { col, row }, CREST, { hue: cell }),
      ),
    );
  const arrived = arrivals.at(-1) ?? TIMES.start;
  shot.set(crest, { value: factorAt(ladderIn(config), step) }, arrived);
  shot.pulse(crest, arrived, 1.3, TIMES.settle);
  shot.effect(arrived, TIMES.settle, burst(CREST, undefined, Math.min(18, 6 + step), 1.5));
  shot.cue(arrived, CLIMB, Math.floor((step - 1) / 2));
}

/** Unless it is kept, the crest goes back to ×1. */
export function discharge(shot: Shot): void {
  const { before, after } = shot.context;
  if (before.ladder && !after.ladder)
    shot.set(crestOf(shot.scene), { value: 1 }, Math.min(shot.end, TIMINGS.dim));
}
