import { playFreeSpins } from './free-spins.ts';
import type { GameMath, Mode } from './game.ts';
import { GameError } from './game-error.ts';
import { playHoldAndWin } from './holdwin/feature/hold-and-win.ts';
import { NOT_RUNNING, type Play } from './play.ts';
import { playSpin } from './spin.ts';
import { clearTally, type Tally } from './tally.ts';

export type FeatureName = NonNullable<GameMath['buy']>['feature'];

/** Plays a whole round. The tally that it returns is overwritten by the next one. */
export function playRound(play: Play, mode: Mode): Tally {
  const feature = openRound(play, mode);
  if (feature) playFeature(play, feature, mode);
  play.events?.push({ type: 'end', payout: play.tally.payout, capped: play.tally.capped });
  return play.tally;
}

/** The first half of a round: the base spin or the purchase. Returns the feature that it opens, if any. */
export function openRound(play: Play, mode: Mode): FeatureName | undefined {
  const { rules, tally, counts } = play;
  clearTally(tally);
  play.running = NOT_RUNNING;
  if (mode === 'buy') return rules.buy?.feature;
  if (!playSpin(play, rules.base) || tally.capped) return undefined;
  const { freeSpins, hold } = rules;
  if (hold && (counts[hold.symbol] ?? 0) >= hold.count) return 'holdAndWin';
  return freeSpins && (counts[freeSpins.symbol] ?? 0) >= freeSpins.count ? 'freeSpins' : undefined;
}

/** The second half. Analysis plays it many times from one opening, since features hold most of the variance. */
export function playFeature(play: Play, feature: FeatureName, mode: Mode): void {
  const { freeSpins, hold } = play.rules;
  play.tally.feature = true;
  if (feature === 'freeSpins' && freeSpins) playFreeSpins(play, freeSpins, mode === 'buy');
  if (feature === 'holdAndWin' && hold) playHoldAndWin(play, hold, mode === 'buy');
}

/** What each mode costs, in bets. */
export function modeCosts({ buy }: GameMath): { base: number; buy?: number } {
  return { base: 1, ...(buy && { buy: buy.cost }) };
}

export function checkMode(math: GameMath, name: string): { mode: Mode; cost: number } {
  const costs = modeCosts(math);
  if (name === 'base') return { mode: name, cost: costs.base };
  if (name === 'buy' && costs.buy) return { mode: name, cost: costs.buy };
  throw new GameError(`Unknown mode "${name}". This game has ${Object.keys(costs).join(', ')}.`);
}
