import type { HoldRules } from './holdwin/feature/rules.ts';
import { arrivedCells, type Play } from './play.ts';
import { unpackCounts } from './reel-set.ts';
import type { SpinRules } from './rules.ts';
import { drawIndex } from './weights.ts';

/** Draws a stop for each reel. Returns false if the packed counts show that nothing can come of them. */
export function drawStops({ random, tops, packedCounts }: Play, { reelSet }: SpinRules): boolean {
  const { lengths, starts, packed, biases, symbols, topBits } = reelSet;
  const reels = tops.length;
  for (let col = 0; col < reels; col++) tops[col] = random.below(lengths[col] ?? 0);
  let raised = 0;
  for (let word = 0; word < biases.length; word += 2) {
    const offset = word * symbols.length;
    let even = 0;
    let odd = 0;
    for (let col = 0; col < reels; col++) {
      const at = (offset + (((starts[col] ?? 0) + (tops[col] ?? 0)) << 1)) | 0;
      even = (even + (packed[at] ?? 0)) | 0;
      odd = (odd + (packed[at | 1] ?? 0)) | 0;
    }
    packedCounts[word] = even;
    packedCounts[word + 1] = odd;
    raised |= (even + (biases[word] ?? 0)) | (odd + (biases[word + 1] ?? 0));
  }
  return (raised & topBits) !== 0;
}

/** Lays out the windows of the drawn stops. */
export function landBoard(play: Play, spin: SpinRules): void {
  const { tops, counts, board, rules } = play;
  const { symbols, starts } = spin.reelSet;
  const { rows, multiplier } = rules;
  for (let col = 0, cell = 0; col < tops.length; col++) {
    const shift = (starts[col] ?? 0) + (tops[col] ?? 0) - cell;
    for (const end = cell + rows; cell < end; cell++) board[cell] = symbols[(cell + shift) | 0] ?? 0;
  }
  unpackCounts(spin.reelSet, play.packedCounts, counts);
  for (let cell = 0, left = multiplier < 0 ? 0 : (counts[multiplier] ?? 0); left > 0; cell++) {
    if (board[cell] !== multiplier) continue;
    drawFactor(play, spin, cell);
    left--;
  }
  if (rules.hold !== null) drawCoins(play, rules.hold);
  if (play.events !== null) recordBoard(play);
}

/** A multiplier symbol gets its value once, as it arrives. */
export function drawFactor(play: Play, { factors, factorWeights }: SpinRules, cell: number): void {
  const factor = factors[drawIndex(factorWeights, play.random)] ?? 0;
  play.values[cell] = factor;
  play.factorSum += factor;
}

/** Every coin shows its value, whether or not the feature follows. */
function drawCoins({ board, counts, values, random }: Play, { symbol, baseWeights }: HoldRules): void {
  for (let cell = 0, left = counts[symbol] ?? 0; left > 0; cell++) {
    if (board[cell] !== symbol) continue;
    values[cell] = drawIndex(baseWeights, random);
    left--;
  }
}

function recordBoard(play: Play): void {
  const stops = [...play.tops];
  play.events?.push({
    type: 'board',
    cells: stops.map((_, col) => arrivedCells(play, col, play.rules.rows)),
    stops,
  });
}
