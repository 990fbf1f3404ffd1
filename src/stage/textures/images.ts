import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork, PartName } from '../../skin/artwork.ts';
import { COIN_NAMES } from '../../skin/coin-looks.ts';
import { valuedSymbols } from '../../store/symbols.ts';

const PARTS: PartName[] = [
  'logo',
  'frame',
  'reel',
  'plaque',
  'banner',
  'crest',
  'particle',
  'shower',
  'socket',
  'lamp-on',
  'lamp-off',
];

/** An imported picture's URL is the whole file. */
const URL_SHOWN = 120;

/** Decoded pictures by URL. */
export type Images = ReadonlyMap<string, HTMLImageElement>;

/** Every picture that a cell of this game can show. */
export function symbolUrls(artwork: Artwork, config: PublicConfig): string[] {
  const valued = valuedSymbols(config);
  const urls = config.symbols.flatMap(({ id }) =>
    valued.includes(id)
      ? [0, ...artwork.steps(id)].map((value) => artwork.symbol(id, value))
      : [artwork.symbol(id)],
  );
  return [...new Set(urls)];
}

/** Every coin but the cash ones, which are symbols. */
export function coinUrls(artwork: Artwork, { features }: PublicConfig): string[] {
  const hold = features.hold_and_win;
  return hold
    ? [...new Set([...COIN_NAMES.map(artwork.coin), ...hold.jackpots.map(({ tier }) => artwork.tier(tier))])]
    : [];
}

export async function loadImages(
  artwork: Artwork,
  config: PublicConfig,
  onProgress: (fraction: number) => void,
): Promise<Images> {
  const backgrounds = [false, true].flatMap((portrait) =>
    [false, true].map((feature) => artwork.background(portrait, feature)),
  );
  const urls = new Set([
    ...PARTS.map(artwork.part),
    ...backgrounds,
    ...symbolUrls(artwork, config),
    ...coinUrls(artwork, config),
  ]);
  const images = new Map<string, HTMLImageElement>();
  await Promise.all(
    [...urls].map(async (url) => {
      const image = new Image();
      await new Promise((loaded, failed) => {
        image.onload = loaded;
        image.onerror = () =>
          failed(
            new Error(`The picture ${decodeURIComponent(url).slice(0, URL_SHOWN)} could not be loaded.`),
          );
        image.src = url;
      });
      images.set(url, image);
      onProgress(images.size / urls.size);
    }),
  );
  return images;
}
