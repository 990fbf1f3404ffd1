import type { Texture } from 'pixi.js';
import type { ShownCoin } from '../../engine/events.ts';
import { toHundredths, WHOLE_BET } from '../../engine/money.ts';
import { COIN_LOOKS } from '../../skin/coin-looks.ts';
import { jackpotColor } from '../../skin/motion.ts';
import type { Point } from '../layout.ts';
import type { Brush } from './brush.ts';
import { tintOf } from './colors.ts';
import { moneyText, printNumber, printWords, type Style } from './lettering.ts';

/** Where an acting coin's plate is, below its emblem, in symbols. */
const PLATE_DROP = 0.22;

type Lettering = Pick<Style, 'tint' | 'alpha'> & { scale: number };

/** Undefined for a cash coin, which has its symbol's colour. */
export function coinTint({ artwork, config }: Brush, coin: ShownCoin | undefined): number | undefined {
  if (!coin || coin.kind === 'cash') return undefined;
  if (coin.kind !== 'tier') return tintOf(COIN_LOOKS[coin.kind].color);
  const tiers = config.features.hold_and_win?.jackpots ?? [];
  const rank = tiers.length - 1 - tiers.findIndex(({ tier }) => tier === coin.tier);
  return tintOf(jackpotColor(artwork.theme, coin.tier ?? '', rank));
}

export function coinTexture(
  { pictures }: Brush,
  symbol: string,
  { kind, value = 0, tier = '' }: ShownCoin,
): Texture {
  if (kind === 'cash') return pictures.symbol(symbol, Math.floor(value / WHOLE_BET));
  return kind === 'tier' ? pictures.tier(tier) : pictures.coin(kind);
}

export function printOnCoin(
  brush: Brush,
  coin: ShownCoin,
  value: number,
  at: Point,
  lettering: Lettering,
): void {
  const { back, layout, config } = brush;
  const size = layout.symbolSize;
  if (coin.tier !== undefined) {
    printWords(brush, back, coin.tier, at, { size: size * 0.22, width: size * 0.8, ...lettering });
    return;
  }
  if (coin.value === undefined) return;
  const isCash = coin.kind === 'cash';
  // No coin can pay more than the cap.
  const amount = moneyText(brush, Math.min(value, toHundredths(config.max_win)));
  const place = { x: at.x, y: at.y + (isCash ? 0 : size * PLATE_DROP * lettering.scale) };
  printNumber(brush, back, amount, place, {
    size: size * (isCash ? 0.29 : 0.23),
    width: size * 0.73,
    face: 'plain',
    ...lettering,
  });
}

/** On a badge at the coin's top left, clear of its value and of any cell's factor. */
export function printPower(
  brush: Brush,
  coin: ShownCoin,
  power: number,
  at: Point,
  { scale, alpha }: Lettering,
): void {
  const figures = { payer: `+${moneyText(brush, power)}`, multiplier: `×${power}`, spawner: `+${power}` }[
    coin.kind as string
  ];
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
