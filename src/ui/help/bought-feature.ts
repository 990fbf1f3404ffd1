import type { PublicConfig, PublicMode } from '../../engine/public-config.ts';
import type { Offer } from '../../mechanic/client/definition.ts';
import { mechanicsOf } from '../../mechanic/client/registry.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Text } from '../../text/text.ts';

/** What a buy starts, and the symbols that stand for it. A lone `buy` need not name the game's one feature. */
export function boughtFeature(
  config: PublicConfig,
  mode: PublicMode,
  text: Text,
  artwork: Artwork,
): Offer | undefined {
  return mechanicsOf(config)
    .clients.filter(({ name }) => (mode.kind || mode.feature ? name === mode.feature : true))
    .map(({ offer }) => offer?.(config, text, artwork, mode))
    .findLast(Boolean);
}
