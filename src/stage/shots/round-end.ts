import type { EventOf } from '../../engine/events.ts';
import { isBigWin, WIN_TIERS } from '../../store/win-tiers.ts';
import { announce } from '../effects/banner.ts';
import { chase, shower } from '../effects/sparks.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';

const TICK = 90;

/** A big win counts up through its tiers. Any other round just leaves its total on the plaque. */
export function endRound(shot: Shot, { payout, capped }: EventOf<'end'>): void {
  const { plaque } = shot.scene;
  if (payout === 0) return;
  plaque.value = payout;
  shot.tween(plaque, { alpha: 1 }, 0, TIMINGS.win.dim);
  if (!isBigWin(payout, shot.setting.cost)) return;

  const reached = WIN_TIERS.filter((tier) => tier <= payout);
  const count = { value: 0, tier: 0, scale: 1 };
  const promote = (tier: number, at: number): void => {
    shot.set(count, { tier }, at);
    shot.pulse(count, at, 1.3, TIMINGS.pulse * 2);
    shot.cue(at, 'tier', tier);
  };
  let at: number = TIMINGS.win.pause;
  reached.forEach((_, tier) => {
    const next = reached[tier + 1];
    promote(tier, at);
    at = shot.tween(count, { value: next ?? payout }, at, TIMINGS.bigWin.tier, next ? 'none' : 'power1.out');
  });
  for (let tick = TIMINGS.win.pause; tick < at; tick += TICK)
    shot.cue(tick, 'count', Math.floor((12 * tick) / at));
  if (capped) promote(WIN_TIERS.length, at);

  const length = at + TIMINGS.bigWin.hold;
  shot.effect(0, length, chase(length));
  announce(shot, 0, length, {
    above: (words) => words.tiers[count.tier] ?? words.maxWin,
    reading: () => count.value,
    title: count,
    behind: shower(length),
  });
}
