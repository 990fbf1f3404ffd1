import { NOT_RUNNING, type Play, positionsOf, runningAmounts } from './play.ts';

/**
 * After the last tumble, multiplies the spin's win by the sum of the board's multipliers, or adds that sum to the
 * running multiplier (win or lose) and multiplies by that.
 */
export function applyMultipliers(play: Play): void {
  if (play.running === NOT_RUNNING) {
    multiply(play, play.factorSum, true);
    return;
  }
  if (play.factorSum > 0) {
    play.running += play.factorSum;
    play.events?.push({
      type: 'charge',
      cells: positionsOf(play, play.rules.multiplier),
      multiplier: play.running,
    });
  }
  multiply(play, play.running, false);
}

function multiply(play: Play, factor: number, fromBoard: boolean): void {
  if (factor === 0 || play.spinWin === 0) return;
  play.unmultipliedWin = play.spinWin;
  play.spinWin = Math.min(play.spinWin * factor, Number.MAX_SAFE_INTEGER);
  play.tally.multiplied++;
  play.events?.push({
    type: 'multiply',
    cells: fromBoard ? positionsOf(play, play.rules.multiplier) : [],
    factor,
    ...runningAmounts(play),
  });
}
