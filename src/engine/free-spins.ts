import { LIMITS } from './config/limits.ts';
import { GameError } from './game-error.ts';
import { idOf, NOT_RUNNING, type Play, positionsOf } from './play.ts';
import type { FreeSpinRules } from './rules.ts';
import { playSpin } from './spin.ts';

export function playFreeSpins(play: Play, feature: FreeSpinRules, bought: boolean): void {
  const { tally, counts } = play;
  const { symbol, retrigger, runningMultiplier } = feature;
  const before = tally.payout;
  let { spins } = feature;
  play.running = runningMultiplier ? 0 : NOT_RUNNING;
  play.events?.push({
    type: 'freeSpinsStart',
    cells: bought ? [] : positionsOf(play, symbol),
    spins,
    runningMultiplier,
  });
  for (let number = 1; number <= spins && !tally.capped; number++) {
    if (number > LIMITS.freeSpinsPerRound) {
      throw new GameError(
        `Free spins ran past ${LIMITS.freeSpinsPerRound} without an end. Put fewer ${idOf(play, symbol)} on the free strips, or add fewer spins on a retrigger.`,
      );
    }
    tally.freeSpins++;
    play.events?.push({ type: 'freeSpin', number });
    const landed = playSpin(play, feature.spin);
    if (landed && retrigger && !tally.capped && (counts[symbol] ?? 0) >= retrigger.count) {
      spins += retrigger.spins;
      tally.retriggers++;
      play.events?.push({
        type: 'retrigger',
        cells: positionsOf(play, symbol),
        added: retrigger.spins,
        spins,
      });
    }
  }
  play.events?.push({ type: 'freeSpinsEnd', win: tally.payout - before });
}
