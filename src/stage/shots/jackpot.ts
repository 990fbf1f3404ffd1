import type { Cell } from '../../engine/events.ts';
import { jackpotColor } from '../../skin/motion.ts';
import type { Words } from '../../text/en.ts';
import { announce } from '../effects/banner.ts';
import { flight } from '../effects/labels.ts';
import { shake } from '../effects/sparks.ts';
import { tintOf } from '../paint/colors.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

export interface Jackpot {
  /** Its place on the ladder, from the top, or -1 for a prize that is not on it. */
  rung: number;
  amount: number;
  cell: Cell | undefined;
  title(words: Words['stage']): string;
  note?(words: Words['stage']): string;
}

/** Its rung lights, and a banner in its colour follows. A higher one has a longer and richer banner. */
export function announceJackpot(
  shot: Shot,
  start: number,
  { rung, amount, cell, title, note }: Jackpot,
): number {
  const { scene, setting } = shot;
  const won = scene.rungs[rung];
  const level = Math.max(0, TIMINGS.jackpot.length - 1 - Math.max(0, rung));
  let at = start;
  if (won) {
    shot.tween(won, { lit: 1 }, at, TIMINGS.dim);
    shot.pulse(won, at, 1.25, TIMINGS.pulse * 3);
    at = shot.effect(
      at + TIMINGS.pulse,
      TIMINGS.multiplier.fly,
      flight(undefined, { rung }, 'board', { hue: cell }),
    );
  }
  shot.cue(at, 'jackpot', level);
  shot.effect(at + TIMINGS.banner.enter / 2, TIMINGS.land.shake, shake(level * 0.5));
  // A prize that is all of a big win, or more than the cap allows, is left for the count-up to tell.
  const { total, shown } = setting.after;
  const reading = amount > total || (amount === total && shown.withheld) ? undefined : amount;
  return announce(shot, at, TIMINGS.jackpot[level] ?? 0, ({ pictures, artwork, text }) => ({
    emblem: pictures.setPiece('banners/jackpot'),
    tint: tintOf(jackpotColor(artwork.theme, won?.name ?? '', Math.max(0, rung))),
    cell,
    title: title(text.stage),
    reading,
    count: won && 'count' in won ? won.count : undefined,
    isTinted: true,
    veil: 0.5,
    note: note?.(text.stage),
    size: 0.9 + level * 0.035,
    shower: level + 1,
  }));
}
