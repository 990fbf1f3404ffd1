import type { ForeignRule, ShownByBooks } from '../../engine/foreign-rules.ts';

/** By key, the one number that every case had. Null once two have differed. */
type Constants = Map<number, number | null>;

/** What books have shown so far. A rule stands if it was put to the test, and never failed. */
export class Evidence {
  private readonly rules = new Map<ForeignRule, boolean>();
  private readonly values = new Map<string, Set<number>>();
  private readonly awards: Record<'spins' | 'more_spins', Constants> = {
    spins: new Map(),
    more_spins: new Map(),
  };
  private readonly respins = new Set<number>();

  test(rule: ForeignRule, holds: boolean): void {
    this.rules.set(rule, holds && this.rules.get(rule) !== false);
  }

  /** For a case that can go against a rule, but that would also pass under another. */
  require(rule: ForeignRule, holds: boolean): void {
    if (!holds) this.rules.set(rule, false);
  }

  sawValue(symbol: string, value: number): void {
    this.values.set(symbol, (this.values.get(symbol) ?? new Set<number>()).add(value));
  }

  sawAward(table: 'spins' | 'more_spins', count: number, spins: number): void {
    const known = this.awards[table].get(count);
    this.awards[table].set(count, known === undefined || known === spins ? spins : null);
  }

  sawRespins(respins: number): void {
    this.respins.add(respins);
  }

  get shown(): ShownByBooks {
    const constant = (table: Constants): Record<string, number> =>
      Object.fromEntries([...table].flatMap(([count, spins]) => (spins === null ? [] : [[count, spins]])));
    const [respins, another] = this.respins;
    return {
      rules: [...this.rules].flatMap(([rule, holds]) => (holds ? [rule] : [])).sort(),
      values: Object.fromEntries([...this.values].map(([id, seen]) => [id, [...seen].sort((a, b) => a - b)])),
      spins: constant(this.awards.spins),
      more_spins: constant(this.awards.more_spins),
      ...(respins !== undefined && another === undefined && { respins }),
    };
  }
}
