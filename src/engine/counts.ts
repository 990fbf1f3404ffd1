import type { Play } from './play.ts';
import { type ReelSet, unpackCounts } from './reel-set.ts';

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** Fills `play.counts`. Without lines, only the few symbols whose top bits have risen need to be read. */
export function readCounts(play: Play, reelSet: ReelSet, packed: Int32Array): void {
  const { counts } = play;
  if (play.rules.lines !== null) {
    unpackCounts(reelSet, packed, counts);
    return;
  }
  const { biases, topBits, width, symbolAtBit } = reelSet;
  for (let left = play.numerous; left !== 0; left &= left - 1) counts[lowestBit(left)] = 0;
  let numerous = 0;
  for (let word = 0; word < packed.length; word++) {
    const fields = packed[word] ?? 0;
    for (let risen = (fields + (biases[word] ?? 0)) & topBits; risen !== 0; risen &= risen - 1) {
      const bit = lowestBit(risen);
      const symbol = symbolAtBit[(word << 5) | bit] ?? 0;
      counts[symbol] = (fields >> (bit + 1 - width)) & ((1 << width) - 1);
      numerous |= 1 << symbol;
    }
  }
  play.numerous = numerous;
}

export function multipliersOn({ counts, rules: { multiplier } }: Play): number {
  return multiplier < 0 ? 0 : (counts[multiplier] ?? 0);
}
