import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Text } from '../../text/text.ts';
import { type Picture, several } from '../pictures.tsx';

/** What the buy mode starts, and the symbols that stand for it. None shows an amount, which would read as a price. */
export function boughtFeature(
  { features, foreign }: PublicConfig,
  { controls }: Text,
  artwork: Artwork,
): { what: string; pictures: Picture[] } | undefined {
  const { free_spins: free, hold_and_win: hold } = features;
  if (hold)
    return {
      what: controls.buyRespins(hold.count),
      pictures: several({ src: artwork.symbol(hold.symbol, 0), label: '?' }, hold.count),
    };
  if (foreign?.scatter)
    return { what: controls.buyUnstated, pictures: [{ src: artwork.symbol(foreign.scatter) }] };
  return (
    free && {
      what: controls.buyFreeSpins(free.spins),
      pictures: several({ src: artwork.symbol(free.symbol) }, free.count),
    }
  );
}
