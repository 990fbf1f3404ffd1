import Papa from 'papaparse';
import { GameError } from '../../engine/game-error.ts';
import type { Random } from '../../engine/random.ts';

/** A mode's lookup table, row for row with its books. */
export interface Lookup {
  ids: number[];
  /** Hundredths of the base bet. */
  payouts: number[];
  /** The sum of the weights up to and including each row. */
  cumulativeWeights: BigUint64Array;
  total: bigint;
}

const MAX_TOTAL = 2n ** 64n - 1n;

/** Rows of `id,weight,payout`. A title or header above them is let through. */
export function readLookup(file: string, text: string): Lookup {
  const [ids, payouts, cumulativeWeights]: [number[], number[], bigint[]] = [[], [], []];
  let [total, number] = [0n, 0];
  Papa.parse<string[]>(text, {
    delimiter: /\d"?([,;\t]) *"?\d/.exec(text)?.[1],
    step({ data }) {
      const cells = data.map((cell) => cell.trim()).filter(Boolean);
      const whole = cells.filter((cell) => /^\d{1,20}$/.test(cell));
      number++;
      if (cells.length === 0 || (ids.length === 0 && whole.length === 0)) return;
      const [id, weight, payout] = whole;
      if (!weight || cells.length !== 3 || whole.length !== 3) {
        throw new GameError(
          `${file} row ${number}: expected three whole numbers, which are id, weight and payout.`,
        );
      }
      total += BigInt(weight);
      ids.push(Number(id));
      payouts.push(Number(payout));
      cumulativeWeights.push(total);
    },
  });
  if (total === 0n || total > MAX_TOTAL)
    throw new GameError(`${file}: the weights must add up to more than 0 and less than 2^64.`);
  return { ids, payouts, cumulativeWeights: BigUint64Array.from(cumulativeWeights), total };
}

export function weightAt({ cumulativeWeights }: Lookup, row: number): bigint {
  return (cumulativeWeights[row] ?? 0n) - (cumulativeWeights[row - 1] ?? 0n);
}

/** A row, by weight. The ticket has 128 bits, so taking its remainder tips no row by more than one part in 2^64. */
export function drawRow({ cumulativeWeights, total }: Lookup, random: Random): number {
  const drawn = [0, 1, 2, 3].reduce((bits) => (bits << 32n) | BigInt(random.below(2 ** 32)), 0n) % total;
  let [low, high] = [0, cumulativeWeights.length - 1];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((cumulativeWeights[middle] ?? total) > drawn) high = middle;
    else low = middle + 1;
  }
  return low;
}
