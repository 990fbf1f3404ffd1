import { type FeatureName, featureName, type PublicConfig, type Text } from '../../mechanic/client.ts';
import type { ShownPrize } from './rules.ts';
import { words } from './text/en.ts';

/** Undefined for a prize that is an amount. A feature whose mechanic gives no name is a bonus. */
export function featureOf(
  config: PublicConfig,
  { feature, spins }: ShownPrize,
  text: Text,
): FeatureName | undefined {
  if (feature === undefined) return undefined;
  const { bonus } = words(text);
  return featureName(config, feature, text, spins) ?? { title: bonus, name: bonus };
}

/** A prize in a phrase. `money` writes its amount. */
export function prizeName(
  config: PublicConfig,
  prize: ShownPrize,
  text: Text,
  money: (amount: number) => string,
): string {
  const { jackpot, amount = 0 } = prize;
  const tier = jackpot ? `${words(text).jackpot(jackpot)}, ` : '';
  return featureOf(config, prize, text)?.name ?? tier + money(amount);
}
