import type { PublicConfig } from '../../engine/public-config.ts';
import type { Text } from '../../text/text.ts';

/** What the buy mode starts, and the symbol that stands for it. */
export function boughtFeature(
  { features, foreign }: PublicConfig,
  text: Text,
): { what: string; symbol: string; value?: number } | undefined {
  const { free_spins: free, hold_and_win: hold } = features;
  if (hold)
    return {
      what: text.controls.buyRespins(hold.count),
      symbol: hold.symbol,
      value: hold.coins.values.at(-1),
    };
  if (foreign?.scatter) return { what: text.controls.buyUnstated, symbol: foreign.scatter };
  return free && { what: text.controls.buyFreeSpins(free.spins), symbol: free.symbol };
}
