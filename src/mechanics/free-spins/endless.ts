import {
  countChances,
  type Finding,
  GameError,
  type GameMath,
  inMath,
  payTablesOf,
  risingEntries,
} from '../../mechanic/index.ts';
import { MOST_FREE_SPINS, settingsOf } from './rules.ts';

function chanceInFreeSpin({ reels, board }: GameMath, least: number, ids: readonly string[]): number {
  return countChances(reels.free ?? reels.base, board.rows, ids)
    .slice(least)
    .reduce((sum, chance) => sum + chance, 0);
}

/** How many spins a free spin's landing adds on average, if that is one or more. Tumbles can only bring more. */
function endlessGain(math: GameMath): string | undefined {
  const { symbol, retrigger } = settingsOf(math);
  const added = retrigger ? chanceInFreeSpin(math, retrigger.count, [symbol]) * retrigger.spins : 0;
  return added >= 1 - 1e-9 ? added.toFixed(2) : undefined;
}

const stripsOf = ({ reels }: GameMath): string => (reels.free ? 'free' : 'base');

/** Only the cap ends free spins that retrigger faster than they run out, and without wins it is never reached. */
export function refuseEndless(math: GameMath): void {
  const gain = endlessGain(math);
  if (!gain) return;
  const ids = Object.keys(math.symbols);
  const wilds = ids.filter((id) => math.symbols[id]?.wild);
  const canWin = ids
    .flatMap((id) => payTablesOf(math, id))
    .some(({ id, table }) => {
      const [least] = risingEntries(table);
      return least && chanceInFreeSpin(math, least[0], [id, ...wilds]) > 0;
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
