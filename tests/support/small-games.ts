import fc from 'fast-check';
import type { MathFile, SymbolMath } from '../../src/engine/config/math-schema.ts';
import type { Game } from '../../src/engine/index.ts';
import { gameOf } from './games.ts';

const upTo = (max: number, min = 1) => fc.integer({ min, max });
const maybe = <Value>(value: fc.Arbitrary<Value>) => fc.option(value, { nil: undefined, freq: 3 });

function gamesOn(reels: number, rows: number, lineCount: number, extras: number): fc.Arbitrary<Game> {
  const cells = reels * rows;
  const table = (most: number, unit: number) =>
    fc.dictionary(
      upTo(most, Math.ceil(most / 4)).map(String),
      upTo(40).map((quarters) => (quarters * unit) / 4),
      { minKeys: 1, maxKeys: 3 },
    );
  const pays = lineCount > 0 ? table(reels, lineCount) : table(cells, 1);
  const plain = ['A', 'B', 'C', ...Array.from({ length: extras }, (_, index) => `E${index}`)];
  const symbols: Record<string, fc.Arbitrary<SymbolMath>> = {
    ...Object.fromEntries(plain.map((id) => [id, fc.record({ pays })])),
    W: fc.record({ wild: fc.constant(lineCount > 0), pays: maybe(pays) }),
    S: fc.record({ scatter: fc.constant(true), scatterPays: maybe(table(cells, 1)) }),
    J: fc.record({ scatter: fc.constant(true), pays: maybe(pays), scatterPays: table(cells, 1) }),
    M: fc.constant({}),
  };
  const exactly = <Value>(length: number, value: fc.Arbitrary<Value>) =>
    fc.array(value, { minLength: length, maxLength: length });
  const symbol = fc.constantFrom('A', 'A', 'B', 'S', ...Object.keys(symbols));
  const strips = exactly(reels, fc.array(symbol, { minLength: 1, maxLength: 12 }));
  const weights = fc.dictionary(upTo(20).map(String), upTo(9), { minKeys: 1, maxKeys: 3 });
  const award = { count: upTo(Math.min(3, cells)), spins: upTo(3) };

  const math: fc.Arbitrary<Omit<MathFile, 'format'>> = fc.record({
    board: fc.constant({ reels, rows }),
    cap: upTo(150),
    pay: fc.constant(lineCount > 0 ? 'lines' : 'anywhere'),
    lines: lineCount > 0 ? exactly(lineCount, exactly(reels, upTo(rows - 1, 0))) : fc.constant(undefined),
    symbols: fc.record(symbols),
    features: fc.record({
      tumble: fc.boolean(),
      multipliers: maybe(
        fc.record({ symbol: fc.constant('M'), values: fc.record({ base: weights, free: maybe(weights) }) }),
      ),
      freeSpins: maybe(
        fc.record({
          symbol: fc.constant('S'),
          ...award,
          retrigger: maybe(fc.record(award)),
          runningMultiplier: fc.boolean(),
        }),
      ),
    }),
  });

  return fc.tuple(math, strips, maybe(strips)).map(([drawn, base, free]) => {
    const { freeSpins, multipliers } = drawn.features ?? {};
    if (!freeSpins) return gameOf(drawn, base);
    // Free spins that can retrigger all pay something, so that the cap ends them.
    const scatterPays = freeSpins.retrigger
      ? { [freeSpins.retrigger.count]: 2 }
      : drawn.symbols.S?.scatterPays;
    const runningMultiplier = Boolean(multipliers) && freeSpins.runningMultiplier;
    return gameOf(
      {
        ...drawn,
        symbols: { ...drawn.symbols, S: { scatter: true, scatterPays } },
        features: { ...drawn.features, freeSpins: { ...freeSpins, runningMultiplier } },
        buy: { feature: 'freeSpins', cost: 10 },
      },
      base,
      free,
    );
  });
}

/** Valid games with every mix of mechanics. A few have the largest board or the most symbols allowed. */
export const smallGames: fc.Arbitrary<Game> = fc
  .tuple(
    fc.constantFrom(3, 1, 2, 4, 5, 10),
    fc.constantFrom(3, 1, 2, 4, 10),
    fc.constantFrom(0, 0, 1, 3, 5),
    fc.constantFrom(0, 0, 4, 23),
  )
  .chain((shape) => gamesOn(...shape));
