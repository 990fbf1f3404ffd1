import {
  amountsByCount,
  defineRules,
  type GameMath,
  type Hooks,
  idOf,
  lastFactors,
  type PublicConfig,
  paySideWin,
  paysInBets,
  paysOf,
  paytable,
  positionsOf,
  type RoundState,
  recordWins,
  type Scenario,
  unitOf,
} from '../../mechanic/rules.ts';
import { jackpotSymbols } from './jackpots.ts';

declare module '../../mechanic/rules.ts' {
  interface Counters {
    /** How many symbols won a jackpot. */
    jackpot: number;
  }
}

/** The symbols that have scatter pays, in the paytable's order. */
export function scattersOf(math: GameMath) {
  const jackpots = jackpotSymbols(math);
  return paytable(math)
    .map(({ id }, symbol) => ({
      id,
      symbol,
      pays: paysOf(math.symbols[id]?.scatterPays, unitOf(math)),
      isJackpot: jackpots.includes(id),
    }))
    .filter(({ pays }) => pays.length > 0);
}

function start(round: RoundState, math: GameMath): Hooks {
  const scatters = scattersOf(math).map(({ symbol, pays, isJackpot }) => ({
    symbol,
    amounts: amountsByCount(pays, round.payStride),
    isJackpot,
  }));
  const paying = scatters.reduce((mask, { symbol }) => mask | (1 << symbol), 0);
  // The highest tier only. Scatters that stay are read after every multiplier of the whole spin.
  const payScatters = (): void => {
    const before = round.spinWin;
    for (const { symbol, amounts, isJackpot } of scatters) {
      const count = round.counts[symbol] ?? 0;
      const pay = amounts[count] ?? 0;
      if (pay === 0) continue;
      const amount = paySideWin(round, symbol, count, pay);
      if (round.scattersLeave) round.winningSymbols |= 1 << symbol;
      round.spinWin += amount;
      if (isJackpot) round.tally.jackpot = count;
      round.wins?.push({
        type: isJackpot ? 'jackpot' : 'anywhere',
        symbol: idOf(round, symbol),
        cells: positionsOf(round, symbol),
        amount,
        ...lastFactors(round),
      });
    }
    if (round.spinWin > before) recordWins(round);
  };
  return {
    scattersRead() {
      if ((round.counted & paying) !== 0) payScatters();
    },
  };
}

function scenarios(math: GameMath): Record<string, Scenario> {
  const counts = jackpotSymbols(math).flatMap((id) => paysOf(math.symbols[id]?.scatterPays, unitOf(math)));
  return Object.fromEntries(
    counts.map(({ count }): [string, Scenario] => [`jackpot-${count}`, (round) => round.jackpot === count]),
  );
}

function amendConfig(
  { features, modes, max_win, reels, ...head }: PublicConfig,
  math: GameMath,
): PublicConfig {
  const jackpots = jackpotSymbols(math);
  const payouts = (areJackpots: boolean): PublicConfig['jackpot_payouts'] =>
    Object.fromEntries(
      scattersOf(math).flatMap(({ id, pays, isJackpot }) =>
        isJackpot === areJackpots ? [[id, paysInBets(pays, unitOf(math))]] : [],
      ),
    );
  return {
    ...head,
    jackpot_symbols: jackpots,
    jackpot_payouts: payouts(true),
    scatter_symbols: head.scatter_symbols.filter((id) => !jackpots.includes(id)),
    ...(Object.keys(payouts(false)).length > 0 && { scatter_payouts: payouts(false) }),
    features,
    modes,
    max_win,
    reels,
  };
}

function anywhereCounts(math: GameMath): [string, number][] {
  return scattersOf(math).map(({ id, pays }) => [id, pays[0]?.count ?? 1]);
}

export default defineRules({
  name: 'scatterPays',
  order: 40,
  isUsed: ({ symbols }) => Object.values(symbols).some(({ scatterPays, jackpot }) => scatterPays || jackpot),
  start,
  wins: { types: ['anywhere', 'jackpot'] },
  counters: ['jackpot'],
  scenarios,
  amendConfig,
  anywhereCounts,
  shortcuts: {
    leastCounts: anywhereCounts,
    countsOnly: true,
    noDraws: true,
    spinWin: 'adds',
  },
});
