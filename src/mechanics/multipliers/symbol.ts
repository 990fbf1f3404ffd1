import {
  bolt,
  burst,
  type Cell,
  type CellStyle,
  isActing,
  type Landing,
  type Piece,
  type PublicConfig,
  printNumber,
  type Shot,
  type SymbolStyle,
  shakeFor,
  symbolStyle,
  TIMINGS,
  weightOf,
} from '../../mechanic/client.ts';
import { MULTIPLIER } from './sounds.ts';

/** The share of a landing after which the bolt has struck. */
const STRUCK = 0.14;

const hasFactor = ({ factor }: Cell): boolean => factor !== undefined;

/** Symbols that land with a factor printed on them. A wild of foreign math keeps its own picture, with or without one. */
export function multiplierSymbols({ features, foreign, symbols }: PublicConfig): string[] {
  if (!foreign) return features.multipliers ? [features.multipliers.symbol] : [];
  return foreign.multipliers.filter((id) => !symbols.some((each) => each.id === id && each.wild));
}

/** A multiplier is not there until its bolt has struck. */
function strikeIn(shot: Shot, piece: Piece, { at, longest }: Landing): void {
  const { col, row, cell } = piece;
  if (cell.factor === undefined) return;
  const weight = weightOf(cell.factor);
  const length = Math.min(longest, TIMINGS.land.appear);
  const struck = at + length * STRUCK;
  shot.limit(piece, 'from', struck);
  shot.effect(at, length, bolt('sky', { col, row }, cell, weight));
  shot.effect(struck, length * (1 - STRUCK), burst({ col, row }, cell, 6 + weight * 4, 1 + weight * 0.4));
  shakeFor(shot, weight, at, length);
  shot.cue(at, MULTIPLIER, weight);
}

export function symbolStyles(config: PublicConfig): Record<string, SymbolStyle> {
  const { multipliers } = config.features;
  const style: SymbolStyle = {
    acts: { win: ['swell', 'bolts'], land: ['swell', 'bolts'] },
    isValued: true,
    raisesMultiplier: multipliers && { symbol: multipliers.symbol, factor: multipliers.values[0] },
    appearsInPlace: hasFactor,
    land: strikeIn,
  };
  return Object.fromEntries(multiplierSymbols(config).map((id) => [id, style]));
}

export const factorCell: CellStyle = {
  carries: hasFactor,
  step: ({ factor = 0 }) => factor,
  print(brush, piece, { x, y }, lettering) {
    const { symbol, factor = 0 } = piece.cell;
    const size = brush.layout.symbolSize;
    const below = symbolStyle(brush.config, symbol).isValued ? 0 : size * 0.3;
    const style = { size: size * 0.36, width: size * 0.8, face: 'plain', ...lettering } as const;
    // The light of its own act would wash the figures out.
    printNumber(
      brush,
      isActing(brush, piece) ? brush.front : brush.back,
      brush.text.factor(factor),
      { x, y: y + below },
      style,
    );
  },
  printOnBanner(brush, { factor = 0 }, at, height, lettering) {
    const style = { size: height * 0.11, width: height * 0.28, face: 'plain', ...lettering } as const;
    printNumber(brush, brush.front, brush.text.factor(factor), at, style);
  },
  speak: ({ factor }, { text }) => (factor ? text.times(factor) : ''),
};
