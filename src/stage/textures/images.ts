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

const PNG = /\.png$|^data:image\/png/i;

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

function urlsOf(artwork: Artwork, config: PublicConfig): Set<string> {
  const backgrounds = [false, true].flatMap((portrait) =>
    [false, true].map((feature) => artwork.background(portrait, feature)),
  );
  return new Set([
    ...PARTS.map(artwork.part),
    ...backgrounds,
    ...symbolUrls(artwork, config),
    ...coinUrls(artwork, config),
  ]);
}

function notLoaded(url: string): Error {
  return new Error(`The picture ${decodeURIComponent(url).slice(0, URL_SHOWN)} could not be loaded.`);
}

async function decoded(url: string): Promise<HTMLImageElement | undefined> {
  const image = new Image();
  try {
    await new Promise((loaded, failed) => {
      image.onload = loaded;
      image.onerror = failed;
      image.src = url;
    });
    // A PNG loads on its header alone, whatever state its pixels are in.
    if (PNG.test(url)) (await createImageBitmap(image)).close();
    return image;
  } catch {
    return undefined;
  }
}

/** Nothing for a picture that arrives and cannot be decoded. An image does not tell that from a lost request. */
async function loadImage(url: string): Promise<HTMLImageElement | undefined> {
  const image = await decoded(url);
  if (image || url.startsWith('data:')) return image;
  const arrives = await fetch(url)
    .then(async (reply) => reply.ok && Boolean(await reply.blob()))
    .catch(() => false);
  if (!arrives) throw notLoaded(url);
  return decoded(url);
}

/** A picture that cannot be decoded is discarded from `artwork`, and whatever then takes its place is loaded. */
export async function loadImages(
  artwork: Artwork,
  config: PublicConfig,
  onProgress: (fraction: number) => void,
): Promise<Images> {
  const images = new Map<string, HTMLImageElement>();
  for (;;) {
    const wanted = [...urlsOf(artwork, config)].filter((url) => !images.has(url));
    if (wanted.length === 0) return images;
    const total = images.size + wanted.length;
    await Promise.all(
      wanted.map(async (url) => {
        const image = await loadImage(url);
        if (image) images.set(url, image);
        else if (artwork.discard(url)) console.warn(`${notLoaded(url).message} A stand-in takes its place.`);
        else throw notLoaded(url);
        onProgress(images.size / total);
      }),
    );
  }
}
