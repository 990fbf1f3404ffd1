import { cellsOf } from '../heights.ts';
import { symbolOf, variantsOf } from '../registry.ts';
import { LIMITS } from './limits.ts';
import type { MathFile } from './math-schema.ts';
import { evaluatorOf, type Mechanic, mechanicsOf, payTablesOf, triggersOf } from './mechanic.ts';
import { modeFaults } from './mode-checks.ts';
import type { Fault } from './read-yaml.ts';

/** Faults that lie between fields, which the schema cannot see. */
export function mathFaults(math: MathFile): Fault[] {
  const own = [...faultsOf(math)];
  if (own.length > 0) return own;
  // What is wrong only in a variant comes from the feature's changes to the symbols.
  return [...variantsOf(math)].flatMap(([name, variant]) =>
    [...faultsOf(variant)].map(({ path, cause }) => ({
      path: path[0] === 'symbols' ? ['features', name, ...path] : path,
      cause,
    })),
  );
}

function* faultsOf(math: MathFile): Generator<Fault> {
  const { length } = Object.keys(math.symbols);
  if (length === 0 || length > LIMITS.symbols) {
    yield { path: ['symbols'], cause: `a game has 1 to ${LIMITS.symbols} symbols, not ${length}` };
    return;
  }
  const mechanics = mechanicsOf(math);
  const { reels, heights, weights } = math.board;
  const path = ['board', 'rows'];
  if (heights && heights.length !== reels) {
    yield { path, cause: `lists ${heights.length} heights, but needs one for each of ${reels} reels` };
    return;
  }
  if (weights && !mechanics.some(({ drawsHeights }) => drawsHeights))
    yield { path, cause: 'no installed mechanic draws heights by weight. Give a number or a list' };
  yield* symbolFaults(math);
  for (const mechanic of mechanics) {
    yield* namedSymbolFaults(mechanic, mechanics, math);
    yield* mechanic.faults?.(math) ?? [];
    yield* startFaults(mechanic, mechanics, math);
    const { name, excludes = [] } = mechanic;
    if (mechanics.some((other) => excludes.includes(other.name))) {
      yield {
        path: mechanic.path?.(math) ?? ['features', name],
        cause: `cannot share a game with ${excludes.join(' or ')}`,
      };
    }
  }
  yield* tierFaults(mechanics, math);
  const cells = cellsOf(math.board);
  for (const { path, count } of triggersOf(math)) {
    if (count > cells) yield { path, cause: `asks for more symbols than the board's ${cells} cells` };
  }
  yield* modeFaults(math);
}

function* startFaults(mechanic: Mechanic, all: readonly Mechanic[], math: MathFile): Generator<Fault> {
  const others = all.filter((each) => each.triggers && each !== mechanic);
  for (const { feature, spins, path } of mechanic.starts?.(math) ?? []) {
    const started = others.find(({ name }) => name === feature);
    if (!started) {
      const remedy =
        others.length > 0
          ? `It can start ${others.map(({ name }) => name).join(' or ')}`
          : 'Add one under "features", such as freeSpins';
      const cause = `this game has no other feature named "${feature.slice(0, 40)}". ${remedy}`;
      yield { path: [...path, 'feature'], cause };
    } else if (spins !== undefined && !started.takesSpins) {
      yield { path: [...path, 'spins'], cause: `${feature} cannot be given a number of spins. Remove it` };
    }
  }
}

function* tierFaults(all: readonly Mechanic[], math: MathFile): Generator<Fault> {
  const known = new Map<string, number>();
  for (const { name, multiple, path } of all.flatMap((each) => each.tiers?.(math) ?? [])) {
    const first = known.get(name);
    if (first === undefined && known.set(name, multiple).size === LIMITS.tiers + 1) {
      yield {
        path,
        cause: `the prize ladder has room for ${LIMITS.tiers} jackpots, and ${name} is one more`,
      };
    } else if (first !== undefined && first !== multiple) {
      yield { path, cause: `${name} is worth ${first} elsewhere. Give it that amount, or another name` };
    }
  }
}

function* symbolFaults(math: MathFile): Generator<Fault> {
  const ids = Object.keys(math.symbols);
  const cells = cellsOf(math.board);
  for (const [id, symbol] of Object.entries(math.symbols)) {
    const path = ['symbols', id];
    const twin = ids.find((other) => other.toUpperCase() === id.toUpperCase());
    if (twin !== id) yield { path, cause: `differs from ${twin} only in letter case, which strips ignore` };
    for (const { key, table } of payTablesOf(math, id)) {
      if (key in symbol && Object.keys(table).length === 0)
        yield { path: [...path, key], cause: 'lists no pay' };
      const most = (key === 'pays' && evaluatorOf(math)?.mostCount(math)) || cells;
      for (const count of Object.keys(table).filter((each) => Number(each) > most)) {
        yield { path: [...path, key, count], cause: `can never be won: the most possible is ${most}` };
      }
    }
  }
}

function* namedSymbolFaults(mechanic: Mechanic, all: readonly Mechanic[], math: MathFile): Generator<Fault> {
  const id = symbolOf(mechanic, math);
  if (id === undefined) return;
  const path = ['features', mechanic.name, 'symbol'];
  const symbol = Object.hasOwn(math.symbols, id) ? math.symbols[id] : undefined;
  if (!symbol) {
    yield { path, cause: `unknown symbol "${id}". This game has ${Object.keys(math.symbols).join(', ')}` };
  } else if (mechanic.symbolRole === 'scatter') {
    if (!symbol.scatter)
      yield { path, cause: `${id} needs "scatter: true" to start ${mechanic.title.toLowerCase()}` };
  } else if ((symbol.pays && !mechanic.symbolMayPay) || symbol.wild || symbol.scatter) {
    const others = `${mechanic.symbolMayPay ? '' : 'pay, '}be wild or be a scatter`;
    yield { path, cause: `${id} carries a value, so it cannot also ${others}` };
  } else {
    const first = all.find((other) => other.symbolRole === 'value' && symbolOf(other, math) === id);
    if (first !== mechanic) yield { path, cause: `is already the symbol of ${first?.name}` };
  }
}
