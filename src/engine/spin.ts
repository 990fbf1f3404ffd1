import { drawStops, landBoard } from './landing.ts';
import { lineWins } from './lines/line-wins.ts';
import { applyMultipliers } from './multipliers.ts';
import { type Play, recordWins } from './play.ts';
import type { SpinRules } from './rules.ts';
import { scatterWins } from './scatter-wins.ts';
import { bank } from './tally.ts';
import { anywhereWins } from './tumble/anywhere-wins.ts';
import { tumble } from './tumble/tumble.ts';

/**
 * Plays one spin and banks its win. Returns false if it was decided by its stops alone, in which case
 * nothing was won or triggered and the board and counts are not to be read.
 */
export function playSpin(play: Play, spin: SpinRules): boolean {
  const matters = drawStops(play, spin);
  if (!matters && play.events === null) return false;
  play.spinWin = 0;
  play.factorSum = 0;
  landBoard(play, spin);
  if (!matters) return false;

  payAndTumble(play, spin);
  applyMultipliers(play);
  scatterWins(play);
  bank(play.tally, play.spinWin, play.rules.cap);
  play.ledger?.spinBanked();
  return true;
}

function payAndTumble(play: Play, spin: SpinRules): void {
  const { lines, tumbles, cap } = play.rules;
  for (;;) {
    if (lines && tumbles) play.winningRows.fill(0);
    const amount = lines ? lineWins(play, lines) : anywhereWins(play);
    if (amount === 0) return;
    play.spinWin += amount;
    recordWins(play);
    if (!tumbles || play.spinWin >= cap) return;
    tumble(play, spin);
  }
}
