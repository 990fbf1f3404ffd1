import type { PublicConfig } from '../engine/public-config.ts';
import { openingView } from '../store/view.ts';
import { BIG_WIN } from '../store/win-tiers.ts';
import { flight, label } from './effects/labels.ts';
import { burst, shatter } from './effects/sparks.ts';
import { Shot, type ShotOptions } from './shot.ts';
import { endRound } from './shots/big-win.ts';
import { chase, spotlight } from './shots/lights.ts';
import { landReels } from './shots/reels.ts';
import { TIMINGS } from './timings.ts';

/** How many moments of each shot are painted, and how many of them at a time. */
const MOMENTS = 160;
const AT_A_TIME = 20;

/** A browser throws its optimised code away the first time that a field of whole numbers is given a fraction. */
function fractions(shot: Shot): void {
  const { scene } = shot;
  const parts = [scene.pieces.flat(), scene.plaque, scene.crest, scene.prizes, scene.focus, scene].flat();
  for (const part of parts) {
    const fields = Object.entries(part).filter(([key, value]) => key !== 'col' && Number.isInteger(value));
    shot.tween<object>(part, Object.fromEntries(fields.map(([key]) => [key, 0.5])), 0, 1);
  }
  shot.advanceTo(1);
  shot.dispose();
}

function landing(shot: Shot): void {
  const { cells } = shot.context.before;
  landReels(shot, { type: 'board', cells, stops: cells.map(() => 0) });
}

/** The first two reels win, and fly apart. */
function winning(shot: Shot): void {
  const { act, fly } = TIMINGS.wins.full;
  const amount = shot.context.after.unit;
  const winners = shot.scene.pieces.slice(0, 2).flat();
  spotlight(shot, winners, 0);
  shot.act(winners, 'win', 0, act);
  shot.tween(shot.scene.plaque, { alpha: 1, value: amount }, fly, TIMINGS.flight);
  for (const { col, row, cell } of winners) {
    const place = { col, row };
    shot.effect(0, fly, label(amount, place));
    shot.effect(fly, TIMINGS.flight, flight(amount, place, 'plaque'));
    shot.effect(act, TIMINGS.sparks, shatter(place, cell.symbol));
    shot.effect(act, TIMINGS.sparks, burst(place, cell));
  }
  chase(shot, 0, act);
}

function bigWin(shot: Shot): void {
  endRound(shot, { type: 'end', payout: 4 * BIG_WIN * shot.context.after.unit, capped: false });
}

/**
 * Paints a landing, a win and a big win unseen, a few moments at each step. A browser optimises only code that has run
 * often. Until then a frame takes twice as long, and leaves a piece of garbage for each fraction that it works out.
 */
export function* warmUp(
  config: PublicConfig,
  options: ShotOptions,
  paint: (shot: Shot) => void,
): Generator<void, void> {
  const view = openingView(config);
  const newShot = (): Shot => new Shot({ config, before: view, after: view, cost: 1, ...options });
  fractions(newShot());
  for (const animate of [landing, winning, bigWin]) {
    const shot = newShot();
    animate(shot);
    for (let moment = 1; moment <= MOMENTS; moment++) {
      shot.advanceTo((shot.duration * moment) / MOMENTS);
      paint(shot);
      if (moment % AT_A_TIME === 0) yield;
    }
    shot.dispose();
  }
}
