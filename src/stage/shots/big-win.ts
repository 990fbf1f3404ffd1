import type { EventOf } from '../../engine/events.ts';
import { creditsIn } from '../../engine/money.ts';
import { BIG_WIN_NAMES, bigWinColor } from '../../skin/motion.ts';
import { BIG_WIN, isBigWin, WIN_TIERS } from '../../store/win-tiers.ts';
import { announce } from '../effects/banner.ts';
import { easeOut, within } from '../effects/curves.ts';
import { flourish, shake } from '../effects/sparks.ts';
import { type Brush, stamp } from '../paint/brush.ts';
import { tintOf } from '../paint/colors.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { chase } from './lights.ts';

const { reach, climb, gentle, beyond, linger, beat, tick } = TIMINGS.bigWin;
const POP = 420;

/** The count moves in tenths of the bet, or in as many whole credits as come nearest, so that it shows whole coins. */
function stepOf(unit: number): number {
  const credits = creditsIn(unit);
  return credits > 1 ? (unit / credits) * Math.ceil(credits / 10) : unit / 10;
}

/**
 * Where every count-up is at a time, in bets, from `start` at 0. The curve is the same whatever the total, and simply stops
 * there, so its speed never tells how far it has to go.
 */
function countAt(time: number, start: number): number {
  const tier = reach.findLastIndex((at) => at <= time);
  const [least, next] = [WIN_TIERS[tier], WIN_TIERS[tier + 1]];
  if (least === undefined) return start + (BIG_WIN - start) * (time / reach[0]);
  const since = time - (reach[tier] ?? 0);
  return next
    ? least * (next / least) ** (since / ((reach[tier + 1] ?? 0) - (reach[tier] ?? 0)))
    : least * Math.exp(since / beyond);
}

function timeOf(bets: number): number {
  const tier = WIN_TIERS.findLastIndex((least) => least <= bets);
  const [least, next, at = 0] = [WIN_TIERS[tier], WIN_TIERS[tier + 1], reach[tier]];
  if (least === undefined) return reach[0];
  return (
    at + Math.log(bets / least) * (next ? ((reach[tier + 1] ?? 0) - at) / Math.log(next / least) : beyond)
  );
}

function emblemOf({ pictures }: Brush, tier: number): ReturnType<Brush['pictures']['largePicture']> {
  for (const name of BIG_WIN_NAMES.slice(0, tier + 1).reverse()) {
    const emblem = pictures.largePicture(`banners/${name}`);
    if (emblem) return emblem;
  }
  return undefined;
}

/** How a banner gets to its total: when each title comes, when the amount appears, and when it stands. */
interface Count {
  promotions: { tier: number; at: number }[];
  lead: number;
  peak: number;
  /** The time on the curve of `countAt`. */
  onCurve(time: number): number;
}

/** `from` and `total` are in bets. It starts from what the player has already seen. The titles up to there come first, quickly and with no amount. */
function countUp(from: number, total: number, capped: boolean): Count {
  const passed = WIN_TIERS.filter((least) => least <= from).length;
  const lead = passed * climb;
  const start = passed > 0 ? timeOf(from) : 0;
  // A count that starts high up the curve gathers speed, or a small last amount would be over before it was seen.
  const slow = passed > 0 ? gentle : 0;
  const onCurve = (time: number): number =>
    start + (time - lead < slow ? (time - lead) ** 3 / (3 * gentle ** 2) : time - lead - (slow * 2) / 3);
  const inShot = (at: number): number =>
    lead + (at - start < slow / 3 ? Math.cbrt((at - start) * 3 * gentle ** 2) : at - start + (slow * 2) / 3);
  const peak = inShot(timeOf(total));
  const promotions = reach.flatMap((at, tier) =>
    tier === 0 || (WIN_TIERS[tier] ?? 0) <= total
      ? [{ tier, at: tier < Math.max(1, passed) ? tier * climb : inShot(at) }]
      : [],
  );
  if (capped) promotions.push({ tier: WIN_TIERS.length, at: peak });
  return { promotions, lead, peak, onCurve };
}

/** A total that the player has already seen is stated at once, under its own title. */
function summary(total: number, capped: boolean): Count {
  const tier = capped ? WIN_TIERS.length : WIN_TIERS.findLastIndex((least) => least <= total);
  return { promotions: [{ tier, at: 0 }], lead: 0, peak: 0, onCurve: () => 0 };
}

/**
 * The plaque's amount rises to `total` under a banner, and nothing is counted twice. One skip goes to the total, and
 * the next to the end.
 */
function celebrate(shot: Shot, from: number, total: number, capped: boolean): void {
  const { plaque } = shot.scene;
  const { unit } = shot.context.after;
  const { promotions, lead, peak, onCurve } =
    total > from ? countUp(from / unit, total / unit, capped) : summary(total / unit, capped);
  const step = stepOf(unit);
  const top = promotions.at(-1)?.tier ?? 0;
  const length = Math.max(peak, reach[0]) + (linger[top] ?? 0) + (peak > 0 ? 0 : beat);
  const amountAt = (time: number): number => {
    if (time >= peak || time < lead) return time < lead ? from : total;
    const steps = Math.floor((countAt(onCurve(time), from / unit) * unit) / step);
    return Math.max(from, Math.min(total - 1, steps * step));
  };

  shot.set(plaque, { value: from, alpha: 0, charge: 0 }, 0);
  if (total > from)
    shot.tween(
      plaque,
      { value: total },
      0.01,
      peak - 0.01,
      (share) => (amountAt(share < 1 ? share * peak : peak) - from) / (total - from),
    );
  shot.tween(plaque, { alpha: 1 }, length - TIMINGS.banner.leave, TIMINGS.banner.leave);
  for (let at = tick; at < peak; at += tick)
    if (amountAt(at) > from) shot.cue(at, 'count', Math.min(21, Math.floor(onCurve(at) / 360)));
  if (!capped && peak > 0) shot.cue(peak, 'total', top);
  chase(shot, 0, length);
  shot.halt(peak || TIMINGS.banner.enter);
  shot.halt(length);

  const tintAt = ({ artwork }: Brush, tier: number): number =>
    tintOf(bigWinColor(artwork.theme, BIG_WIN_NAMES[tier] ?? 'max'));
  announce(shot, 0, length, (brush, time) => {
    const { text } = brush;
    const { tier, at } = promotions.findLast((each) => each.at <= time + 0.001) ?? { tier: 0, at: 0 };
    const pop = brush.reducedMotion || at === 0 ? 0 : Math.sin(Math.PI * easeOut(within(time, at, at + POP)));
    const throb = time < peak ? 0 : Math.sin(Math.PI * within((time - peak) % beat, 0, POP));
    const isCap = tier === WIN_TIERS.length;
    return {
      emblem: emblemOf(brush, tier),
      tint: tintAt(brush, tier),
      title: text.stage.tiers[tier] ?? text.stage.maxWin,
      reading: time < lead ? undefined : plaque.value,
      note: isCap ? text.stage.capReached(text.times(total / unit)) : undefined,
      size: (isCap ? 0.96 : 0.84 + tier * 0.04) * (1 + 0.06 * pop),
      titleSize: 1 + 0.1 * pop,
      readingSize: 1 + (time < peak + beat ? 0.22 : 0.12) * throb,
      shower: tier,
    };
  });
  for (const { tier, at } of promotions) {
    shot.cue(at, 'tier', tier);
    shot.effect(at, POP * 1.5, shake(tier * 0.45));
  }
  const waves = [...promotions];
  for (let at = peak + beat; at + POP * 1.5 < length; at += beat) waves.push({ tier: top, at });
  for (const { tier, at } of waves) {
    const wave = flourish((brush, progress) => {
      const ink = { tint: tintAt(brush, tier), alpha: 1 - progress, light: true };
      stamp(
        brush,
        brush.front,
        'ring',
        brush.layout.banner,
        brush.layout.banner.w * (0.3 + 1.5 * easeOut(progress)),
        ink,
      );
    });
    shot.effect(at, POP * 1.5, wave);
  }
}

/**
 * A big spin is celebrated at the start of whatever follows it, since only then is it known to be over. A small one was
 * kept back as a feature's last, and is simply told, since the feature goes on after all. What a feature's end kept
 * back for the round's total is counted up here, since the round goes on.
 */
export function celebrateSpin(shot: Shot): void {
  const { shown, spinWin, total, unit, features } = shot.context.before;
  const { plaque } = shot.scene;
  const value = Math.min(spinWin, total);
  if (value === 0 && features.length === 0) {
    shot.set(shot.scene, { banked: 0 }, 0);
    celebrate(shot, shown.meter, total, false);
    shot.set(shot.scene, { banked: total }, shot.end);
    shot.set(plaque, { value: 0, alpha: 0 }, shot.end);
  } else if (value >= BIG_WIN * unit) celebrate(shot, shown.plaque, value, false);
  else {
    shot.set(plaque, { value, charge: 0 }, 0);
    shot.cue(0, 'add');
    shot.pulse(plaque, 0, 1.22, TIMINGS.pulse * 2);
  }
  shot.thereafter();
}

/** A big win or the cap is celebrated. Any other round just leaves its total on the plaque. */
export function endRound(shot: Shot, { payout, capped }: EventOf<'end'>): void {
  const { scene, context } = shot;
  const isCelebrated = capped || isBigWin(payout, context.cost, context.after.unit);
  const from = Math.min(payout, context.before.shown.meter);
  scene.banked = 0;
  scene.plaque.value = isCelebrated ? from : payout;
  scene.plaque.charge = 0;
  if (isCelebrated) celebrate(shot, from, payout, capped);
  else if (payout > 0 && scene.plaque.alpha < 1) shot.tween(scene.plaque, { alpha: 1 }, 0, TIMINGS.dim);
}
