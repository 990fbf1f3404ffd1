import { shownColumn } from './board.ts';
import { countWindows, drawStops, landBoard } from './landing.ts';
import type { ReelSet } from './reel-set.ts';
import { NO_RESPIN, type RoundState } from './round-state.ts';

/**
 * Plays one spin through all its phases, and banks its win. Returns false if it was decided by its stops alone, in
 * which case nothing was won or triggered and the board and counts are not to be read.
 */
export function playSpin(round: RoundState, reelSet: ReelSet): boolean {
  const { hooks } = round.core;
  round.reelSet = reelSet;
  const matters = drawStops(round) || hooks.stopsDrawn !== null || round.respin > 0;
  if (!matters && round.events === null) return false;
  round.core.isTallied = true;
  round.spinWin = 0;
  if (hooks.stopsDrawn !== null) {
    round.heights.set(round.core.fullHeights);
    hooks.stopsDrawn();
    countWindows(round);
  }
  landBoard(round);
  if (matters) hooks.landed?.();
  if (round.events !== null) recordBoard(round);
  if (!matters) return false;

  payBoards(round);
  hooks.boardSpent?.();
  if (!round.scattersLeave) hooks.scattersRead?.();
  hooks.spinOver?.();
  bank(round, round.spinWin);
  round.ledger?.spinBanked();
  return true;
}

/** No more respins than this follow one spin, so that every round ends. */
export const MOST_RESPINS = 500;

/** The mechanic that asks for the respin with this number, after a spin that was played in full. */
export function respinAskedBy({ core, tally }: RoundState, number: number): number {
  const { respins } = core.hooks;
  for (let index = 0; index < respins.length && !tally.capped && number <= MOST_RESPINS; index++) {
    if (respins[index]?.isWanted()) return respins[index]?.mechanic ?? NO_RESPIN;
  }
  return NO_RESPIN;
}

export function spinAgain(round: RoundState, reelSet: ReelSet, number: number): void {
  round.respin = number;
  playSpin(round, reelSet);
  round.respin = 0;
}

/**
 * Plays a respin of a feature's spin if a mechanic asks for one, and returns whether it did. Call it after `playSpin`
 * has returned true, and after each respin, with `number` counting from 1.
 *
 * @example
 * if (playSpin(round, reelSet)) for (let number = 1; playRespin(round, number); number++);
 */
export function playRespin(round: RoundState, number: number): boolean {
  if (respinAskedBy(round, number) === NO_RESPIN) return false;
  spinAgain(round, round.reelSet, number);
  return true;
}

function payBoards(round: RoundState): void {
  const { core } = round;
  const { hooks } = core;
  for (round.boardNumber = 0; ; round.boardNumber++) {
    if (core.hasWinningRows) core.winningRows.fill(0);
    core.hasWinningRows = false;
    round.winningSymbols = 0;
    hooks.boardShown?.();
    round.boardWin = hooks.findWins();
    if (round.boardWin > 0) {
      round.spinWin += round.boardWin;
      hooks.winsFound?.();
      recordWins(round);
    }
    if (round.scattersLeave) hooks.scattersRead?.();
    if (round.boardWin === 0 && round.winningSymbols === 0) return;
    if (round.spinWin >= round.cap || !hooks.nextBoard?.()) return;
  }
}

/** Adds a win to the round's payout. The cap is enforced here and nowhere else. */
export function bank({ tally, cap }: RoundState, amount: number): void {
  tally.capped = tally.payout + amount >= cap;
  tally.payout = tally.capped ? cap : tally.payout + amount;
}

/** The two amounts that an event carries while a spin is still adding up. `total` never passes the cap. */
export function runningAmounts({ spinWin, tally, cap }: RoundState): { spinWin: number; total: number } {
  return { spinWin, total: Math.min(cap, tally.payout + spinWin) };
}

function recordBoard(round: RoundState): void {
  round.events?.push({
    type: 'board',
    cells: Array.from(round.heights, (height, col) => shownColumn(round, col, height)),
    stops: [...round.stops],
  });
}

/** Closes `round.wins` into an event. Wins with nothing between them share one. */
export function recordWins(round: RoundState): void {
  const { events, wins } = round;
  if (events === null || wins === null) return;
  const last = events.at(-1);
  const earlier = last?.type === 'wins' ? last.wins : [];
  if (earlier.length > 0) events.pop();
  events.push({ type: 'wins', wins: [...earlier, ...wins], ...runningAmounts(round) });
  round.wins = [];
}
