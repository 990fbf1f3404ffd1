import type { GameMath } from '../../mechanic/index.ts';
import { isCashKey, settingsOf } from './settings.ts';

const DECIMALS = 2;

/** The weight of each cash coin that lands in a respin, times its value to the power of `tilt`. */
export function withCoinsTilted(math: GameMath, tilt: number): GameMath {
  const settings = settingsOf(math);
  const name = settings.coins.respin ? 'respin' : 'base';
  const weights = Object.entries(settings.coins[name] ?? {}).map(([key, weight]) => [
    key,
    isCashKey(key) ? Number((weight * Number(key) ** tilt).toFixed(DECIMALS)) || weight : weight,
  ]);
  const coins = { ...settings.coins, [name]: Object.fromEntries(weights) };
  return { ...math, features: { ...math.features, holdAndWin: { ...settings, coins } } };
}
