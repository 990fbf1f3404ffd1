import type { MathFile, SymbolMath } from './config/math-schema.ts';
import { toHundredths } from './money.ts';
import { risingEntries } from './weights.ts';

/** Pays `amount` hundredths of the total bet for `count` symbols or more. */
export interface Pay {
  count: number;
  amount: number;
}

export interface PaytableRow extends Pick<SymbolMath, 'wild' | 'scatter'> {
  id: string;
  pays: Pay[];
  scatterPays: Pay[];
}

/**
 * What each symbol pays, highest first. The rules and the public config both read this.
 * Line pays are stored per line bet, and this is the one place that divides them by the number of lines.
 */
export function paytable({ symbols, lines }: MathFile): PaytableRow[] {
  const convert = (table: Record<string, number> | undefined, divisor: number): Pay[] =>
    risingEntries(table ?? {}).map(([count, pay]) => ({ count, amount: toHundredths(pay / divisor) }));
  const worth = ({ pays }: PaytableRow): number => pays.at(-1)?.amount ?? 0;
  return Object.entries(symbols)
    .map(([id, symbol]) => ({
      ...symbol,
      id,
      pays: convert(symbol.pays, lines?.length ?? 1),
      scatterPays: convert(symbol.scatterPays, 1),
    }))
    .sort((a, b) => worth(b) - worth(a) || (a.id < b.id ? -1 : 1));
}
