import type { PublicConfig } from '../../engine/public-config.ts';
import { mechanicsOf, symbolStyle } from '../../mechanic/client/registry.ts';
import type { Art, Artwork, PartName } from '../../skin/artwork.ts';
import { BIG_WIN_NAMES } from '../../skin/motion.ts';

const FIRST_PARTS: PartName[] = ['logo', 'frame', 'reel', 'plaque', 'particle', 'shower'];
const LATER_PARTS: PartName[] = ['banner', 'crest'];

/** Large pictures that a game need not have. */
export const LARGE_PICTURES = [
  'transition',
  ...[...BIG_WIN_NAMES, 'feature', 'prize'].map((name) => `banners/${name}`),
];

/** Every picture that a cell of this game can show. */
export function symbolUrls(artwork: Artwork, config: PublicConfig): string[] {
  const urls = config.symbols.flatMap(({ id }) =>
    symbolStyle(config, id).isValued
      ? [0, ...artwork.steps(id)].map((value) => artwork.symbol(id, value))
      : [artwork.symbol(id)],
  );
  return [...new Set(urls)];
}

/** The mechanics' own pictures: those that the game opens with, or the rest. */
export function mechanicArt(config: PublicConfig, deferred: boolean): Art[] {
  return mechanicsOf(config)
    .stages.flatMap(({ art }) => art?.(config) ?? [])
    .filter(({ isDeferred = false }) => isDeferred === deferred);
}

function present(artwork: Artwork, names: string[]): string[] {
  return names.flatMap((name) => artwork.optional(name) ?? []);
}

/** What the game cannot be played without. */
export function firstUrls(artwork: Artwork, config: PublicConfig, portrait: boolean): string[] {
  const ambient = (artwork.theme.ambient ?? []).map(({ picture }) => `ambient/${picture}`);
  return [
    ...FIRST_PARTS.map(artwork.part),
    artwork.background(portrait, false),
    ...symbolUrls(artwork, config),
    ...mechanicArt(config, false).map(artwork.find),
    ...present(artwork, ambient),
  ];
}

/** What only a win, a feature or a turn of the phone needs. */
export function laterUrls(artwork: Artwork, config: PublicConfig): string[] {
  return [
    ...LATER_PARTS.map(artwork.part),
    ...mechanicArt(config, true).map(artwork.find),
    ...[false, true].flatMap((portrait) =>
      [false, true].map((feature) => artwork.background(portrait, feature)),
    ),
    ...present(artwork, [...LARGE_PICTURES, ...config.symbols.map(({ id }) => `wins/${id}`)]),
  ];
}
