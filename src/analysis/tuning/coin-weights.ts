import { isCashKey } from '../../engine/config/holdwin-schema.ts';
import type { GameMath } from '../../engine/game.ts';

const DECIMALS = 2;

/** The weight of each cash coin that lands in a respin, times its value to the power of `tilt`. */
export function withCoinsTilted(math: GameMath, tilt: number): GameMath {
  const hold = math.features?.holdAndWin;
  if (!hold) return math;
  const name = hold.coins.respin ? 'respin' : 'base';
  const weights = Object.entries(hold.coins[name] ?? {}).map(([key, weight]) => [
    key,
    isCashKey(key) ? Number((weight * Number(key) ** tilt).toFixed(DECIMALS)) || weight : weight,
  ]);
  const coins = { ...hold.coins, [name]: Object.fromEntries(weights) };
  return { ...math, features: { ...math.features, holdAndWin: { ...hold, coins } } };
}
