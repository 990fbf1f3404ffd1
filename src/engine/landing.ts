import { multipliersOn, readCounts } from './counts.ts';
import type { HoldRules } from './holdwin/feature/rules.ts';
import { arrivedCells, needsBoard, type Play } from './play.ts';
import type { SpinRules } from './rules.ts';
import { drawIndex } from './weights.ts';

/** Draws a stop for each reel. Returns false if the packed counts show that nothing can come of them. */
export function drawStops(
  { random, tops, packedCounts, columnCounts }: Play,
  { reelSet }: SpinRules,
): boolean {
  const { lengths, starts, packed, biases, symbols, topBits } = reelSet;
  const reels = tops.length;
  let raised = 0;
  for (let word = 0, slot = 0; word < biases.length; word += 2) {
    const offset = word * symbols.length;
    let even = 0;
    let odd = 0;
    for (let col = 0; col < reels; col++, slot += 2) {
      const top = word === 0 ? random.below(lengths[col] ?? 0) : (tops[col] ?? 0);
      const at = (offset + (((starts[col] ?? 0) + top) << 1)) | 0;
      const first = packed[at] ?? 0;
      const second = packed[at | 1] ?? 0;
      tops[col] = top;
      columnCounts[slot] = first;
      columnCounts[slot | 1] = second;
      even = (even + first) | 0;
      odd = (odd + second) | 0;
    }
    packedCounts[word] = even;
    packedCounts[word + 1] = odd;
    raised |= (even + (biases[word] ?? 0)) | (odd + (biases[word + 1] ?? 0));
  }
  return (raised & topBits) !== 0;
}

/** Counts the windows of the drawn stops, and gives their symbols the values that they carry. */
export function landBoard(play: Play, spin: SpinRules): void {
  const { rules } = play;
  readCounts(play, spin.reelSet, play.packedCounts);
  if (!needsBoard(play)) {
    for (let left = multipliersOn(play); left > 0; left--) drawFactor(play, spin);
    return;
  }
  const { tops, board, values } = play;
  const { symbols, starts } = spin.reelSet;
  for (let col = 0, cell = 0; col < tops.length; col++) {
    const shift = (starts[col] ?? 0) + (tops[col] ?? 0) - cell;
    for (const end = cell + rules.rows; cell < end; cell++) board[cell] = symbols[(cell + shift) | 0] ?? 0;
  }
  for (let cell = 0, left = multipliersOn(play); left > 0; cell++) {
    if (board[cell] !== rules.multiplier) continue;
    values[cell] = drawFactor(play, spin);
    left--;
  }
  if (rules.hold !== null) drawCoins(play, rules.hold);
  if (play.events !== null) recordBoard(play);
}

/** A multiplier symbol gets its value once, as it arrives. */
export function drawFactor(play: Play, { factors, factorWeights }: SpinRules): number {
  const factor = factors[drawIndex(factorWeights, play.random)] ?? 0;
  play.factorSum += factor;
  return factor;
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
