import type { Round } from '../engine/events.ts';
import { SeededRandom } from '../engine/random.ts';
import { newRoundState } from '../engine/round-state.ts';
import { dealerOf } from './deals.ts';
import { eachDeal, inPlace } from './failures.ts';
import type { Subject } from './subject.ts';

/** In bets. A game's own cap is rarely met, so its rounds are also played under these. */
const LOW_CAPS = [1, 10, 100];

function checkRound({ payout, events }: Round, cap: number): void {
  if (payout > cap)
    throw new Error(`it pays ${payout}, and the cap is ${cap}. Pay with round.spinWin or bank().`);
  let isReached = false;
  for (const event of events) {
    if (event.type === 'board' && isReached) {
      throw new Error('a spin follows the cap. End the feature once round.tally.capped is set.');
    }
    if (event.type === 'end' && event.capped !== (payout === cap)) {
      throw new Error(
        `it pays ${payout} of ${cap}, and "capped" is ${event.capped}. Pay with round.spinWin or bank().`,
      );
    }
    if (!('total' in event)) continue;
    if (event.total > cap) {
      throw new Error(
        `"${event.type}" has a total of ${event.total}, and the cap is ${cap}. Use runningAmounts().`,
      );
    }
    isReached ||= event.total === cap;
  }
}

export function checkCap({ games }: Subject): void {
  for (const { game, deals } of games) {
    for (const bets of [game.math.cap, ...LOW_CAPS.filter((low) => low < game.math.cap)]) {
      const math = { ...game.math, cap: bets };
      const { cap } = newRoundState(math, new SeededRandom(0));
      const deal = dealerOf({ ...game, math });
      inPlace(`With "cap: ${bets}"`, () => eachDeal(game, deals, (each) => checkRound(deal(each), cap)));
    }
  }
}
