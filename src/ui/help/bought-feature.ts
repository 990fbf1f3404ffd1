import type { PublicConfig } from '../../engine/public-config.ts';
import type { Offer } from '../../mechanic/client/definition.ts';
import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Text } from '../../text/text.ts';

/** What the buy mode starts, and the symbols that stand for it. */
export function boughtFeature(config: PublicConfig, text: Text, artwork: Artwork): Offer | undefined {
  return mechanicsOf(config)
    .clients.map(({ offer }) => offer?.(config, text, artwork))
    .findLast(Boolean);
}
