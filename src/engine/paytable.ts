import type { MathFile, SymbolMath } from './config/math-schema.ts';
import { toHundredths, WHOLE_BET } from './money.ts';
import { rulesNamed } from './registry.ts';
import { risingEntries } from './weights.ts';

/** Pays `amount` hundredths of the total bet for `count` symbols or more. */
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
  return rulesNamed(math.pay)?.credits?.(math) ?? 1;
}

/** A `{count: pay}` table by rising count. This is the one place that turns credits into parts of the bet. */
export function paysOf(table: Readonly<Record<string, number>> = {}, credits = 1): Pay[] {
  return risingEntries(table).map(([count, pay]) => ({ count, amount: toHundredths(pay / credits) }));
}

/** What each symbol pays, highest first. The rules and the public config both read this. */
export function paytable(math: MathFile): PaytableRow[] {
  const credits = creditsOf(math);
  const worth = ({ pays }: PaytableRow): number => pays.at(-1)?.amount ?? 0;
  return Object.entries(math.symbols)
    .map(([id, { wild, scatter, pays }]) => ({ id, wild, scatter, pays: paysOf(pays, credits) }))
    .sort((a, b) => worth(b) - worth(a) || (a.id < b.id ? -1 : 1));
}

/** The amount for each count from 0 to `length - 1`. An entry holds from its count up to the next. */
export function amountsByCount(pays: readonly Pay[], length: number): number[] {
  return Array.from({ length }, (_, count) => pays.findLast((pay) => pay.count <= count)?.amount ?? 0);
}

/** As a public config states them: from a count to a multiple of the total bet. */
export function paysInBets(pays: readonly Pay[]): Record<string, number> {
  return Object.fromEntries(pays.map(({ count, amount }) => [count, amount / WHOLE_BET]));
}

/** The `leastCounts` of an evaluator whose wins need that many of a symbol, or a wild. */
export function leastPayingCounts(math: MathFile): [id: string, count: number][] {
  return paytable(math).flatMap(({ id, wild, pays: [least] }) =>
    wild || least ? [[id, wild ? 1 : (least?.count ?? 1)]] : [],
  );
}
