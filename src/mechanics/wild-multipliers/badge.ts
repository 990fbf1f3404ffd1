import {
  type Art,
  type Brush,
  type Cell,
  type CellStyle,
  isActing,
  type Lettering,
  type Palette,
  type Piece,
  type Point,
  type PublicConfig,
  printNumber,
  type SymbolStyle,
  standInSvg,
  type Text,
} from '../../mechanic/client.ts';

/** In symbols: how far the badge is from the middle of its wild, to the right and up. */
export const OFFSET = 0.29;
const SIZE = 0.5;
/** The multiplier of a passing wild that has yet to draw its own. */
const UNDRAWN = 0;
const POINTS = 14;

function rosette({ accent, accentDark }: Palette): string {
  const points = Array.from({ length: POINTS * 2 }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? 104 : 121, (Math.PI * corner) / POINTS];
    return `${Math.round(128 + radius * Math.sin(angle))},${Math.round(128 - radius * Math.cos(angle))}`;
  });
  return standInSvg(
    256,
    256,
    `<linearGradient id="a" x2="0" y2="1"><stop stop-color="#fff"/><stop offset=".3" stop-color="${accent}"/><stop offset="1" stop-color="${accentDark}"/></linearGradient>
<radialGradient id="b" cy=".25" r=".8"><stop stop-color="#ff4d5e"/><stop offset="1" stop-color="#7d0620"/></radialGradient>
<polygon points="${points.join(' ')}" fill="url(#a)" stroke="#140c1c" stroke-width="8" stroke-linejoin="round"/>
<circle cx="128" cy="128" r="88" fill="url(#b)" stroke="#140c1c" stroke-width="6"/>
<path d="M56 104a76 76 0 0 1 144 0q-72-30-144 0z" fill="#fff" opacity=".25"/>`,
  );
}

export const BADGE: Art = { name: 'wild-multiplier', standIn: rosette };

const swellings = new WeakMap<Piece, { scale: number }>();

/** The size of a piece's badge, for a shot to tween. */
export function swellingOf(piece: Piece): { scale: number } {
  const swelling = swellings.get(piece) ?? { scale: 1 };
  swellings.set(piece, swelling);
  return swelling;
}

/** A wild's only multiplier, if it has just one. */
function shownBeforeLanding(values: readonly number[]): number {
  return (values.length === 1 && values[0]) || UNDRAWN;
}

function labelOf(multiplier: number, text: Text): string {
  return multiplier === UNDRAWN ? '×?' : text.factor(multiplier);
}

/** A multiplier of 1 changes nothing, and has no badge. */
function paintBadge(
  brush: Brush,
  layer: Brush['back'],
  cell: Cell,
  at: Point,
  lettering: Lettering,
  swelling = 1,
): void {
  const { multiplier = 1 } = cell;
  if (multiplier === 1) return;
  const { symbolSize } = brush.layout;
  const size = symbolSize * SIZE;
  const away = symbolSize * OFFSET * lettering.scale;
  const centre = { x: at.x + away, y: at.y - away };
  const scale = lettering.scale * swelling;
  layer.draw(brush.pictures.art(BADGE.name), centre.x, centre.y, size * scale, size * scale, lettering);
  const style = { ...lettering, scale, size: size * 0.52, width: size * 0.72, face: 'plain' } as const;
  printNumber(brush, layer, labelOf(multiplier, brush.text), centre, style);
}

export const badgedCell: CellStyle = {
  carries: ({ multiplier }) => multiplier !== undefined,
  print(brush, piece, at, lettering) {
    const swelling = swellings.get(piece)?.scale ?? 1;
    // The light of its own act would wash the figures out.
    const layer = swelling > 1 || isActing(brush, piece) ? brush.front : brush.back;
    paintBadge(brush, layer, piece.cell, at, lettering, swelling);
  },
  printBlurred: (brush, cell, at, lettering) => paintBadge(brush, brush.back, cell, at, lettering),
  speak: ({ multiplier = 1 }, { text }) => (multiplier > 1 ? text.times(multiplier) : ''),
};

/** By wild, the multipliers that it can have. */
export function valuesIn({ features }: PublicConfig): Map<string, number[]> {
  return new Map(Object.entries(features.wild_multipliers?.symbols ?? {}));
}

export function symbolStyles(config: PublicConfig): Record<string, Partial<SymbolStyle>> {
  return Object.fromEntries(
    [...valuesIn(config)].map(([symbol, values]) => {
      const multiplier = shownBeforeLanding(values);
      const badge = { art: BADGE, label: (text: Text) => labelOf(multiplier, text) };
      return [symbol, { passing: { symbol, multiplier }, ...(multiplier !== 1 && { badge }) }];
    }),
  );
}
