import {
  defineRules,
  drawIndex,
  type GameMath,
  type Hooks,
  lastFactors,
  MOST_AMOUNT,
  paySideWin,
  positionsOf,
  possibleValues,
  type RoundState,
  risingEntries,
  runningAmounts,
  type Scenario,
  toAmount,
  type ValuedSymbol,
  weightTable,
} from '../../mechanic/rules.ts';
import { cellFields, events, type PublicCollect, publicSchema } from './events.ts';
import type { CollectMath } from './schema.ts';
import { FEATURE, settingsOf } from './settings.ts';
import { trailWalk } from './trail.ts';

declare module '../../mechanic/rules.ts' {
  interface Counters {
    /** Spins in which cash was collected. */
    collections: number;
    /** The most steps of the trail that a feature reached. */
    trailSteps: number;
  }
}

/** A cell's value is an index into `amounts`, since an amount can be too large for it. */
function cashSymbol(round: RoundState, settings: CollectMath): ValuedSymbol & { amounts: number[] } {
  const [base, free] = [
    risingEntries(settings.values),
    risingEntries(settings.freeValues ?? settings.values),
  ];
  const amounts = [...base, ...free].map(([value]) => toAmount(value, round.unit));
  const inBase = weightTable(base.map(([, weight]) => weight));
  const inFree = weightTable(free.map(([, weight]) => weight));
  return {
    symbol: round.ids.indexOf(settings.symbol),
    amounts,
    draw: () =>
      round.feature === FEATURE
        ? base.length + drawIndex(inFree, round.random)
        : drawIndex(inBase, round.random),
    show: (index) => ({ cash: amounts[index] ?? 0 }),
  };
}

function start(round: RoundState, math: GameMath): Hooks {
  const settings = settingsOf(math);
  const { board, values, counts, tally } = round;
  const { amounts, ...cash } = cashSymbol(round, settings);
  const collector = round.ids.indexOf(settings.collector);
  const trail = settings.trail && trailWalk(round, settings.trail, collector);

  const boardSpent = (): void => {
    const collectors = counts[collector] ?? 0;
    const count = counts[cash.symbol] ?? 0;
    if (collectors === 0 || count === 0 || (settings.freeSpinsOnly && round.feature !== FEATURE)) return;
    let sum = 0;
    for (let cell = 0; cell < board.length; cell++)
      if (board[cell] === cash.symbol) sum += amounts[values[cell] ?? 0] ?? 0;
    let amount = 0;
    for (let left = collectors; left > 0; left--) {
      amount = paySideWin(round, cash.symbol, count, sum);
      round.spinWin += amount;
    }
    tally.collections++;
    round.ledger?.count(round.feature === FEATURE ? 'freeCollectors' : 'baseCollectors', collectors);
    if (round.events !== null) record(Math.min(sum, MOST_AMOUNT), amount);
  };

  const record = (sum: number, amount: number): void => {
    const { factors } = lastFactors(round);
    round.events?.push({
      type: 'collect',
      cash: positionsOf(round, cash.symbol),
      collectors: positionsOf(round, collector),
      sum,
      ...(factors && { factors }),
      amount,
      ...runningAmounts(round),
    });
  };

  if (!trail) return { valuedSymbols: [cash], boardSpent };
  return {
    valuedSymbols: [cash],
    boardSpent,
    featureOpened: trail.restart,
    winFactor: (symbol, _, isSide) =>
      isSide && symbol === cash.symbol && round.feature === FEATURE ? trail.multiplier : 1,
    spinOver() {
      if (round.feature === FEATURE && tally.payout + round.spinWin < round.cap) trail.advance();
    },
  };
}

function scenarios(math: GameMath): Record<string, Scenario> {
  const { symbol, collector, freeSpinsOnly, trail } = settingsOf(math);
  const isInBase = !freeSpinsOnly && [symbol, collector].every((id) => math.reels.base.flat().includes(id));
  const top = trail?.steps.length ?? 0;
  return {
    collect: (round) => round.collections > 0 && !(isInBase && round.feature),
    ...(top > 0 && { trail: (round) => round.trailSteps > 0 }),
    ...(top > 1 && { 'trail-top': (round) => round.trailSteps === top }),
  };
}

function publicPartOf(math: GameMath): PublicCollect {
  const { symbol, collector, values, freeValues, freeSpinsOnly = false, trail } = settingsOf(math);
  return {
    symbol,
    collector,
    values: possibleValues(values),
    ...(freeValues && { free_values: possibleValues(freeValues) }),
    free_spins_only: freeSpinsOnly,
    ...(trail && { trail }),
  };
}

function anywhereCounts(math: GameMath): [string, number][] {
  const { symbol, collector } = settingsOf(math);
  return [
    [symbol, 1],
    [collector, 1],
  ];
}

export default defineRules({
  name: 'collect',
  // After wilds have uncovered their reels, and after multiplier symbols, which leave cash alone.
  order: 35,
  symbolRole: 'value',
  symbolMayPay: true,
  start,
  events,
  cellFields,
  counters: ['collections', 'trailSteps'],
  scenarios,
  publicPart: { schema: publicSchema, of: publicPartOf },
  anywhereCounts,
  shortcuts: { leastCounts: anywhereCounts },
});
