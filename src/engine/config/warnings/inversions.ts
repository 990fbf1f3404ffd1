import type { GameMath } from '../../game.ts';
import { paytable } from '../../paytable.ts';
import { risingEntries } from '../../weights.ts';
import { payTablesOf, type SidePays } from '../mechanic.ts';
import { type Finding, inMath } from './finding.ts';

interface Ranked {
  id: string;
  entries: [count: number, pay: number][];
  top: number;
}

export function* inversionFindings(math: GameMath): Generator<Finding> {
  const ranked = paytable(math).map(({ id }): Ranked => {
    const entries = risingEntries(math.symbols[id]?.pays ?? {});
    return { id, entries, top: entries.at(-1)?.[1] ?? 0 };
  });
  // Pays that fall give a symbol a false rank, and one slip would be blamed on every other symbol.
  const rising = ranked.filter(({ entries, top }) => entries.every(([, pay]) => pay <= top));
  for (const symbol of ranked) {
    if (rising.includes(symbol)) yield* belowLesserSymbols(symbol, rising);
    for (const pays of payTablesOf(math, symbol.id)) yield* belowFewerSymbols(pays);
  }
}

/** Symbols rank as the paytable shows them, by their last entry. Each entry is told of its worst case only. */
function* belowLesserSymbols(symbol: Ranked, ranked: readonly Ranked[]): Generator<Finding> {
  const lesser = ranked.filter(({ top }) => top < symbol.top);
  for (const [index, [count, pay]] of symbol.entries.entries()) {
    const until = symbol.entries[index + 1]?.[0] ?? Number.POSITIVE_INFINITY;
    const [rival] = lesser
      .flatMap(({ id, entries }) =>
        entries.map(([least, amount], at) => ({
          id,
          amount,
          from: Math.max(count, least),
          to: Math.min(until, entries[at + 1]?.[0] ?? until) - 1,
        })),
      )
      .filter(({ amount, from, to }) => amount > pay && from <= to)
      .sort((a, b) => b.amount - a.amount);
    if (!rival) continue;
    const { id, amount, from, to } = rival;
    yield inMath(
      'pay-inversion',
      ['symbols', symbol.id, 'pays', String(count)],
      `${symbol.id} pays less than ${id} for ${from === to ? from : `${from}-${to}`} symbols (${pay} against ${amount}), though it ranks higher in the paytable. Raise this pay or lower ${id}'s`,
    );
  }
}

function* belowFewerSymbols({ id, key, table }: Omit<SidePays, 'kind'>): Generator<Finding> {
  let best = { count: 0, pay: 0 };
  for (const [count, pay] of risingEntries(table)) {
    if (pay >= best.pay) {
      best = { count, pay };
      continue;
    }
    yield inMath(
      'pay-inversion',
      ['symbols', id, key, String(count)],
      `${count} of ${id} pay less than ${best.count} do (${pay} against ${best.pay}). Make the pays rise with the count`,
    );
  }
}
