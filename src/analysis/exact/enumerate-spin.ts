import { TABLE_DRAWN } from '../../engine/config/mechanic-algebra.ts';
import type { GameMath } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import type { Ledger } from '../../engine/ledger.ts';
import { newRoundState, reelSetNamed, setFeature } from '../../engine/round-state.ts';
import { playSpin } from '../../engine/spin.ts';
import { clearTally } from '../../engine/tally.ts';
import { EnumeratedStops } from '../given-stops.ts';
import { featureOf, stateCount, tableFeatureOf } from './methods.ts';
import type { Outcome, WinMean } from './spin.ts';
import { StateSet } from './state-set.ts';

/** Plays one kind of spin from every combination of its stops. `spinOf` is the name of a feature, or '' for the base spin. */
export interface Enumeration {
  math: GameMath;
  spinOf: string;
}

/** The sums of one block: each `chance`, `amount` and `hits` is still to be divided by the number of states. */
export interface EnumeratedBlock {
  outcomes: Outcome[];
  wins: WinMean[];
}

export const STATES_PER_BLOCK = 500_000;

function reelSetOf({ math, spinOf }: Enumeration): string {
  return (spinOf && featureOf(math)?.reelSet) || 'base';
}

export function statesOf(job: Enumeration): number {
  return stateCount(job.math.reels[reelSetOf(job)] ?? job.math.reels.base);
}

/** Adds up wins by kind, at `2 * (symbol * stride + count) + isSide`. */
function winLedger(stride: number, amounts: Float64Array, hits: Float64Array): Ledger {
  const add = (kind: number, amount: number): void => {
    amounts[kind] = (amounts[kind] ?? 0) + amount;
    hits[kind] = (hits[kind] ?? 0) + 1;
  };
  const ignore = (): void => {};
  return {
    win: (symbol, count, amount) => add(2 * (symbol * stride + count), amount),
    sideWin: (symbol, count, amount) => add(2 * (symbol * stride + count) + 1, amount),
    count: ignore,
    added: ignore,
    spinBanked: ignore,
    featureStarted: ignore,
  };
}

export function enumerationPlayer(job: Enumeration): (block: number) => EnumeratedBlock {
  const stops = new EnumeratedStops(job.math.board.reels);
  const round = newRoundState(job.math, stops);
  const { payStride, tally, core } = round;
  const amounts = new Float64Array(2 * payStride * round.ids.length);
  const hits = new Float64Array(amounts.length);
  round.ledger = winLedger(payStride, amounts, hits);
  setFeature(round, job.spinOf);
  const tableName = tableFeatureOf(job.math)?.name;
  const table = core.hooks.features.find(({ mechanic }) => core.mechanics[mechanic]?.name === tableName);
  const [feature, other] = core.hooks.features.filter((each) => each !== table);
  if (other || (feature && !feature.spinsWon))
    throw new GameError('This game has a feature that has no closed form. Use "simulate".');
  const reelSet = reelSetNamed(round, reelSetOf(job));
  const lengths = [...reelSet.lengths];
  const states = statesOf(job);

  return (block) => {
    const outcomes = new StateSet();
    const count = Math.min(STATES_PER_BLOCK, states - block * STATES_PER_BLOCK);
    let losses = 0;
    amounts.fill(0);
    hits.fill(0);
    stops.enumerate(block * STATES_PER_BLOCK, lengths);
    for (let left = count; left > 0; left--, stops.advance(lengths)) {
      const landed = playSpin(round, reelSet);
      const win = landed ? round.spinWin : 0;
      const isDrawn = landed && job.spinOf === '' && table?.isTriggered();
      const spins = ((landed && feature?.spinsWon?.()) || 0) + (isDrawn ? TABLE_DRAWN : 0);
      if (win + spins === 0) losses++;
      else outcomes.addEnded(win, spins, 1);
      if (win + spins > 0) clearTally(tally, core.counters);
    }
    if (losses > 0) outcomes.addEnded(0, 0, losses);
    const wins = [...hits.keys()]
      .filter((kind) => hits[kind])
      .map((kind) => ({
        symbol: Math.floor(kind / 2 / payStride),
        count: (kind >> 1) % payStride,
        isSide: kind % 2 === 1,
        amount: amounts[kind] ?? 0,
        hits: hits[kind] ?? 0,
      }));
    return { outcomes: outcomes.outcomes(), wins };
  };
}
