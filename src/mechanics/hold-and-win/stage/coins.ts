import {
  type Brush,
  type Cell,
  type CellStyle,
  type Lettering,
  moneyText,
  type Point,
  printNumber,
  printWords,
  prizeColor,
  type SymbolStyle,
  type Texture,
  tierRank,
  tintOf,
  toAmount,
} from '../../../mechanic/client.ts';
import { COIN_LOOKS } from '../coin-looks.ts';
import type { ShownCoin } from '../events.ts';
import { COIN } from '../sounds.ts';
import { describeCoin } from '../spoken.ts';

/** Where an acting coin's plate is, below its emblem, in symbols. */
const PLATE_DROP = 0.22;

/** Undefined for a cash coin, which has its symbol's colour. */
function coinTint({ artwork, config }: Brush, coin: ShownCoin | undefined): number | undefined {
  if (!coin || coin.kind === 'cash') return undefined;
  if (coin.kind !== 'tier') return tintOf(COIN_LOOKS[coin.kind].color);
  const { tier = '' } = coin;
  return tintOf(prizeColor(artwork.theme, tier, tierRank(config, tier)));
}

function coinTexture({ pictures, unit }: Brush, { symbol, coin }: Cell): Texture {
  const { kind = 'cash', value = 0, tier = '' } = coin ?? {};
  if (kind === 'cash') return pictures.symbol(symbol, Math.floor(value / unit));
  return kind === 'tier' ? pictures.art(`coins/tier-${tier}`) : pictures.art(`coins/${kind}`);
}

function printOnCoin(brush: Brush, coin: ShownCoin, value: number, at: Point, lettering: Lettering): void {
  const { back, layout, config } = brush;
  const size = layout.symbolSize;
  if (coin.tier !== undefined) {
    printWords(brush, back, coin.tier, at, { size: size * 0.22, width: size * 0.8, ...lettering });
    return;
  }
  if (coin.value === undefined) return;
  const isCash = coin.kind === 'cash';
  // No coin can pay more than the cap.
  const amount = moneyText(brush, Math.min(value, toAmount(config.max_win, brush.unit)));
  const place = { x: at.x, y: at.y + (isCash ? 0 : size * PLATE_DROP * lettering.scale) };
  printNumber(brush, back, amount, place, {
    size: size * (isCash ? 0.29 : 0.23),
    width: size * 0.73,
    face: 'plain',
    scale: lettering.scale,
    tint: lettering.tint,
    alpha: lettering.alpha,
  });
}

/** On a badge at the coin's top left, clear of its value and of any cell's factor. */
function printPower(
  brush: Brush,
  coin: ShownCoin,
  power: number,
  at: Point,
  { scale, alpha }: Lettering,
): void {
  const byKind: Partial<Record<ShownCoin['kind'], string>> = {
    payer: `+${moneyText(brush, power)}`,
    multiplier: `×${power}`,
    spawner: `+${power}`,
  };
  const figures = byKind[coin.kind];
  if (!figures) return;
  const size = brush.layout.symbolSize;
  const place = { x: at.x - size * 0.21 * scale, y: at.y - size * 0.33 * scale };
  const [w, h] = [size * (figures.length > 3 ? 0.56 : 0.42) * scale, size * 0.34 * scale];
  const disc = brush.pictures.shape('disc');
  brush.back.draw(disc, place.x, place.y, w * 1.12, h * 1.16, { tint: coinTint(brush, coin), alpha });
  brush.back.draw(disc, place.x, place.y, w, h, { tint: 0x1b0a12, alpha });
  printNumber(brush, brush.back, figures, place, {
    size: size * 0.26,
    width: size * 0.48,
    face: 'plain',
    scale,
    alpha,
  });
}

export const coinCell: CellStyle = {
  carries: ({ coin }) => coin !== undefined,
  picture: coinTexture,
  tint: (brush, { coin }) => coinTint(brush, coin),
  isFramed: true,
  print(brush, { cell: { coin }, value, power }, at, lettering) {
    if (!coin) return;
    printOnCoin(brush, coin, value ?? coin.value ?? 0, at, lettering);
    if (power !== undefined) printPower(brush, coin, power, at, lettering);
  },
  printOnBanner(brush, { coin }, at, height, lettering) {
    const style = { width: height * 0.28, face: 'plain', ...lettering } as const;
    if (coin?.value)
      printNumber(brush, brush.front, moneyText(brush, coin.value), at, { ...style, size: height * 0.1 });
    if (coin?.tier) printWords(brush, brush.front, coin.tier, at, { ...style, size: height * 0.08 });
  },
  speak: ({ coin }, speech) => describeCoin(coin, speech),
};

export const COIN_SYMBOL: SymbolStyle = {
  acts: { win: ['flip', 'shine'], land: ['slam', 'sparks'] },
  isValued: true,
  land: (shot, _, { at, count }) => shot.cue(at, COIN, count),
};
