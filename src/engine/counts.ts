import { pairedSlot } from './reel-set.ts';
import type { RoundState } from './round-state.ts';

/** The index of the lowest bit that is set. With `bits &= bits - 1`, it walks through a set of symbols. */
export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Fills `round.counts`. Only the few symbols whose top bits have risen need to be read. */
export function readCounts(round: RoundState, packed: Int32Array): void {
  const { counts } = round;
  const { biases, topBits, width, symbolAtBit } = round.reelSet;
  for (let left = round.counted; left !== 0; left &= left - 1) counts[lowestBit(left)] = 0;
  let counted = 0;
  for (let word = 0; word < packed.length; word++) {
    const fields = packed[word] ?? 0;
    for (let risen = (fields + (biases[word] ?? 0)) & topBits; risen !== 0; risen &= risen - 1) {
      const bit = lowestBit(risen);
      const symbol = symbolAtBit[(word << 5) | bit] ?? 0;
      const count = (fields >> (bit + 1 - width)) & ((1 << width) - 1);
      counts[symbol] = count;
      if (count > 0) counted |= 1 << symbol;
    }
  }
  round.counted = counted;
}

/** Reads the counts afresh from those of the columns. */
export function recount(round: RoundState): void {
  const { columnCounts, summedCounts } = round.core;
  for (let word = 0; word < summedCounts.length; word++) {
    let sum = 0;
    for (let col = 0; col < round.reels; col++) sum += columnCounts[pairedSlot(word, round.reels, col)] ?? 0;
    summedCounts[word] = sum;
  }
  readCounts(round, summedCounts);
}
