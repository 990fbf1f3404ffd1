import {
  countChances,
  type Finding,
  GameError,
  type GameMath,
  inMath,
  payTablesOf,
  risingEntries,
  variantsOf,
} from '../../mechanic/index.ts';
import { MOST_FREE_SPINS, settingsOf, spinsByCount } from './settings.ts';

function chancesInFreeSpin({ reels, board }: GameMath, ids: readonly string[]): number[] {
  return countChances(reels.free ?? reels.base, board, ids);
}

/** How many spins a free spin's landing adds on average, if that is one or more. Tumbles can only bring more. */
function endlessGain(math: GameMath): string | undefined {
  const { symbol, retrigger } = settingsOf(math);
  if (symbol === undefined) return undefined;
  const spins = spinsByCount(retrigger, math);
  const added = chancesInFreeSpin(math, [symbol]).reduce(
    (sum, chance, count) => sum + chance * (spins[count] ?? 0),
    0,
  );
  return added >= 1 - 1e-9 ? added.toFixed(2) : undefined;
}

const stripsOf = ({ reels }: GameMath): string => (reels.free ? 'free' : 'base');

/** Only the cap ends free spins that retrigger faster than they run out, and without wins it is never reached. */
export function refuseEndless(math: GameMath): void {
  const gain = endlessGain(math);
  if (!gain) return;
  const free = variantsOf(math).get('freeSpins') ?? math;
  const ids = Object.keys(free.symbols);
  const wilds = ids.filter((id) => free.symbols[id]?.wild);
  const canWin = ids
    .flatMap((id) => payTablesOf(free, id))
    .some(({ id, table }) => {
      const [least] = risingEntries(table);
      return (
        least &&
        chancesInFreeSpin(math, [id, ...wilds])
          .slice(least[0])
          .some((chance) => chance > 0)
      );
    });
  if (canWin) return;
  throw new GameError(
    `reels/${stripsOf(math)}.csv: free spins would never end. Each one adds ${gain} more on average and none can win. Put fewer ${settingsOf(math).symbol} on the strips.`,
  );
}

/** Such free spins that can win are allowed, since the cap may end them. */
export function* endlessWarnings(math: GameMath): Generator<Finding> {
  const gain = endlessGain(math);
  if (!gain) return;
  yield inMath(
    'endless',
    ['features', 'freeSpins', 'retrigger'],
    `each free spin adds ${gain} more on average, so free spins can run on to the cap, or fail after ${MOST_FREE_SPINS} spins. Put fewer ${settingsOf(math).symbol} on the ${stripsOf(math)} strips, or add fewer spins`,
  );
}
