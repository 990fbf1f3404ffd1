import { arrivedCells, type Play } from './play.ts';
import type { SpinRules } from './rules.ts';
import { drawIndex } from './weights.ts';

/** Draws a stop for each reel. Returns false if the packed counts show that nothing can come of them. */
export function drawStops({ random, tops }: Play, { reelSet }: SpinRules): boolean {
  const { lengths, starts, packed, biases, symbols, topBits } = reelSet;
  const reels = tops.length;
  for (let col = 0; col < reels; col++) tops[col] = random.below(lengths[col] ?? 0);
  let raised = 0;
  for (let word = 0, offset = 0; word < biases.length; word++, offset += symbols.length) {
    let sum = biases[word] ?? 0;
    for (let col = 0; col < reels; col++) {
      sum = (sum + (packed[offset + (starts[col] ?? 0) + (tops[col] ?? 0)] ?? 0)) | 0;
    }
    raised |= sum;
  }
  return (raised & topBits) !== 0;
}

/** Lays out the windows of the drawn stops. */
export function landBoard(play: Play, spin: SpinRules): void {
  const { tops, counts, board, rules } = play;
  const { symbols, starts } = spin.reelSet;
  const { rows, multiplier } = rules;
  for (let symbol = 0; symbol < counts.length; symbol++) counts[symbol] = 0;
  for (let col = 0, cell = 0; col < tops.length; col++) {
    const from = (starts[col] ?? 0) + (tops[col] ?? 0);
    for (let row = 0; row < rows; row++, cell++) {
      const symbol = symbols[from + row] ?? 0;
      board[cell] = symbol;
      counts[symbol] = (counts[symbol] ?? 0) + 1;
      if (symbol === multiplier) drawFactor(play, spin, cell);
    }
  }
  if (play.events !== null) recordBoard(play);
}

/** A multiplier symbol gets its value once, as it arrives. */
export function drawFactor(play: Play, { factors, factorWeights }: SpinRules, cell: number): void {
  const factor = factors[drawIndex(factorWeights, play.random)] ?? 0;
  play.values[cell] = factor;
  play.factorSum += factor;
}

function recordBoard(play: Play): void {
  const stops = [...play.tops];
  play.events?.push({
    type: 'board',
    cells: stops.map((_, col) => arrivedCells(play, col, play.rules.rows)),
    stops,
  });
}
