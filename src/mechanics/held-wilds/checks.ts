import {
  countChances,
  type Fault,
  type Finding,
  type GameMath,
  inMath,
  type MathFile,
  MOST_RESPINS,
  type Strips,
  usesMechanic,
} from '../../mechanic/index.ts';
import { FEATURE, heldIds, idsWith, KEYS, type Key, partsOf } from './settings.ts';

/** More respins than this for each spin, on average, are taken for a mistake. */
const MANY_RESPINS = 10;

export function* faults(math: MathFile): Generator<Fault> {
  for (const id of heldIds(math)) {
    const symbol = math.symbols[id];
    const path = ['symbols', id, KEYS.find((key) => symbol?.[key]) ?? ''];
    if (!symbol?.wild) yield { path, cause: 'needs "wild: true"' };
    else if (symbol.scatter) {
      yield {
        path,
        cause: `cannot be on a scatter, since ${id} would be counted again on every spin. Use one symbol for each`,
      };
    } else if (usesMechanic(math, 'tumble')) {
      yield {
        path,
        cause:
          'cannot share a game with tumble, which would move a held wild or take it away. Remove one of them',
      };
    }
  }
}

function pathOf(math: MathFile, id: string, key: Key): string[] {
  return math.symbols[id]?.[key] ? ['symbols', id, key] : ['features', FEATURE, 'symbols', id, key];
}

function* idleKeys(math: GameMath): Generator<Finding> {
  const parts = partsOf(math);
  for (const key of ['sticky', 'walks'] as const) {
    for (const id of new Set(parts.flatMap((part) => idsWith(part.math, key)))) {
      const carrying = parts.filter(
        (part) =>
          part.math.symbols[id]?.[key] && (part.isFeature || idsWith(part.math, 'respins').length > 0),
      );
      const idle = (cause: string): Finding =>
        inMath('unread-field', pathOf(math, id, key), `never acts, since ${cause}, or remove this`);
      if (carrying.length === 0)
        yield idle(`no spin follows one in which ${id} has it. Add free spins, add "respins: true"`);
      else if (key === 'sticky' && carrying.every((part) => part.math.symbols[id]?.walks))
        yield idle(`${id} walks, and leaves from the first reel. Remove "walks"`);
      else if (
        key === 'sticky' &&
        carrying.every((part) => !part.isFeature && part.math.symbols[id]?.respins)
      )
        yield idle(`"respins" already holds ${id} through its respins. Make it sticky in free spins`);
    }
  }
}

/** The respins end only once no walker has landed on reel 1 for one spin, on reel 2 for two spins, and so on. */
function endingChance({ reels, board }: GameMath, reelSet: string, ids: readonly string[]): number {
  const strips = reels[reelSet] ?? reels.base;
  const alone = (col: number): Strips => strips.map((strip, each) => (each === col ? strip : ['']));
  return strips.reduce(
    (chance, _, col) => chance * (countChances(alone(col), board, ids)[0] ?? 0) ** (col + 1),
    1,
  );
}

function* longWalks(math: GameMath): Generator<Finding> {
  for (const { math: part, reelSet } of partsOf(math)) {
    const ids = idsWith(part, 'walks').filter((id) => part.symbols[id]?.respins);
    const [first] = ids;
    if (first === undefined || endingChance(part, reelSet, ids) * (MANY_RESPINS + 1) >= 1) continue;
    yield inMath(
      'endless',
      pathOf(math, first, 'respins'),
      `walking wilds land so often that a spin gives over ${MANY_RESPINS} respins on average, up to the limit of ${MOST_RESPINS}. Put fewer ${first} on the ${reelSet} strips`,
    );
    return;
  }
}

export function* urgentWarnings(math: GameMath): Generator<Finding> {
  yield* idleKeys(math);
  yield* longWalks(math);
}
