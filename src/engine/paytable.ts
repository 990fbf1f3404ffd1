import type { MathFile, SymbolMath } from './config/math-schema.ts';
import { toAmount, WHOLE_BET } from './money.ts';
import { rulesNamed, withVariants } from './registry.ts';
import { risingEntries } from './weights.ts';

/** Pays `amount`, in the game's unit, for `count` symbols or more. */
export interface Pay {
  count: number;
  amount: number;
}

export interface PaytableRow extends Pick<SymbolMath, 'wild' | 'scatter'> {
  id: string;
  pays: Pay[];
}

/** How many credits the total bet is. A symbol's `pays` are in credits. */
export function creditsOf(math: MathFile): number {
  return math.credits ?? rulesNamed(math.pay)?.credits?.(math) ?? 1;
}

/**
 * How many amounts make one bet. They are hundredths of the bet where every pay is a whole number of those, and
 * otherwise hundredths of a credit. Either way, no pay is rounded.
 */
export function unitOf(math: MathFile): number {
  const credits = creditsOf(math);
  const pays = withVariants(math.variantOf ?? math).flatMap(({ symbols }) =>
    Object.values(symbols).flatMap((symbol) => Object.values(symbol.pays ?? {})),
  );
  return pays.every((pay) => toAmount(pay, WHOLE_BET) % credits === 0) ? WHOLE_BET : WHOLE_BET * credits;
}

/** A `{count: pay}` table by rising count. Its pays are in bets, unless the bet is given as a number of `credits`. */
export function paysOf(
  table: Readonly<Record<string, number>> | undefined,
  unit: number,
  credits = 1,
): Pay[] {
  return risingEntries(table ?? {}).map(([count, pay]) => ({ count, amount: toAmount(pay / credits, unit) }));
}

/** What each symbol pays, highest first. A variant keeps its game's order. The rules and the public config both read this. */
export function paytable(math: MathFile): PaytableRow[] {
  const [unit, credits] = [unitOf(math), creditsOf(math)];
  const ranked = (math.variantOf ?? math).symbols;
  const worth = (id: string): number => risingEntries(ranked[id]?.pays ?? {}).at(-1)?.[1] ?? 0;
  return Object.entries(math.symbols)
    .map(([id, { wild, scatter, pays }]) => ({ id, wild, scatter, pays: paysOf(pays, unit, credits) }))
    .sort((a, b) => worth(b.id) - worth(a.id) || (a.id < b.id ? -1 : 1));
}

/** The amount for each count from 0 to `length - 1`. An entry holds from its count up to the next. */
export function amountsByCount(pays: readonly Pay[], length: number): number[] {
  return Array.from({ length }, (_, count) => pays.findLast((pay) => pay.count <= count)?.amount ?? 0);
}

/** As a public config states them: from a count to a multiple of the total bet. */
export function paysInBets(pays: readonly Pay[], unit: number): Record<string, number> {
  return Object.fromEntries(pays.map(({ count, amount }) => [count, amount / unit]));
}

/** The `leastCounts` of an evaluator whose wins need that many of a symbol, or a wild. */
export function leastPayingCounts(math: MathFile): [id: string, count: number][] {
  return paytable(math).flatMap(({ id, wild, pays: [least] }) =>
    wild || least ? [[id, wild ? 1 : (least?.count ?? 1)]] : [],
  );
}
