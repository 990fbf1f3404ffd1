import type { Cell } from '../../engine/events.ts';
import { prizeColor } from '../../skin/motion.ts';
import { announce } from '../effects/banner.ts';
import { flight, type Phrase } from '../effects/labels.ts';
import { shake } from '../effects/sparks.ts';
import { tintOf } from '../paint/colors.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

/** A fixed prize that has been won. */
export interface Prize {
  /** Its place on the ladder, from the top, or -1 for a prize that is not on it. */
  rank: number;
  amount: number;
  cell: Cell | undefined;
  title: Phrase;
  note?: Phrase;
}

/** Lights a tier of the ladder, and shows a banner in its colour. A higher one has a longer and richer banner. */
export function announcePrize(shot: Shot, start: number, { rank, amount, cell, title, note }: Prize): number {
  const { scene, context } = shot;
  const won = scene.prizes[rank];
  const level = Math.max(0, TIMINGS.prize.length - 1 - Math.max(0, rank));
  let at = start;
  if (won) {
    shot.tween(won, { lit: 1 }, at, TIMINGS.dim);
    shot.pulse(won, at, 1.25, TIMINGS.pulse * 3);
    at = shot.effect(
      at + TIMINGS.pulse,
      TIMINGS.flight,
      flight(undefined, { prize: rank }, 'board', { hue: cell }),
    );
  }
  shot.cue(at, 'prize', level);
  shot.effect(at + TIMINGS.banner.enter / 2, TIMINGS.land.shake, shake(level * 0.5));
  // A prize that is all of a big win, or more than the cap allows, is left for the count-up to tell.
  const { total, shown } = context.after;
  const reading = amount > total || (amount === total && shown.withheld) ? undefined : amount;
  return announce(shot, at, TIMINGS.prize[level] ?? 0, ({ pictures, artwork, text }) => ({
    emblem: pictures.largePicture('banners/prize'),
    tint: tintOf(prizeColor(artwork.theme, won?.name ?? '', Math.max(0, rank))),
    cell,
    title: title(text),
    reading,
    count: won?.counted?.count,
    isTinted: true,
    veil: 0.5,
    note: note?.(text),
    size: 0.9 + level * 0.035,
    shower: level + 1,
  }));
}
