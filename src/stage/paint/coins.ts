import type { Texture } from 'pixi.js';
import type { ShownCoin } from '../../engine/events.ts';
import { WHOLE_BET } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { COIN_LOOKS } from '../../skin/coin-looks.ts';
import type { Point } from '../layout.ts';
import { type Brush, tintOf } from './brush.ts';
import { moneyText, printNumber, printWords } from './lettering.ts';

/** From the top tier down. */
const TIER_TINTS = [0xff7a66, 0xdca0ff, 0x7cc8ff, 0x86f59a, 0xffe066, 0xffffff];
/** Where an acting coin's plate is, below its emblem, in symbols. */
const PLATE_DROP = 0.22;

export function tierTint({ features }: PublicConfig, tier: string): number {
  const tiers = features.hold_and_win?.jackpots ?? [];
  return TIER_TINTS[tiers.length - 1 - tiers.findIndex((each) => each.tier === tier)] ?? 0xffffff;
}

/** Undefined for a cash coin, which has its symbol's colour. */
export function coinTint(config: PublicConfig, coin: ShownCoin | undefined): number | undefined {
  if (!coin || coin.kind === 'cash') return undefined;
  return coin.kind === 'tier' ? tierTint(config, coin.tier ?? '') : tintOf(COIN_LOOKS[coin.kind].color);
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
  scale: number,
  alpha: number,
): void {
  const { back, layout } = brush;
  const size = layout.symbolSize;
  if (coin.tier !== undefined) {
    printWords(brush, back, coin.tier, at, { size: size * 0.22, width: size * 0.8, scale, alpha });
  } else if (coin.kind === 'cash') {
    printNumber(brush, back, moneyText(brush, value), at, {
      size: size * 0.29,
      width: size * 0.72,
      face: 'plain',
      scale,
      alpha,
    });
  } else if (coin.value !== undefined) {
    const plate = { x: at.x, y: at.y + size * PLATE_DROP * scale };
    printNumber(brush, back, moneyText(brush, value), plate, {
      size: size * 0.23,
      width: size * 0.74,
      face: 'plain',
      scale,
      alpha,
    });
  }
}
