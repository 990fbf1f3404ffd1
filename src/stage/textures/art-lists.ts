import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork, PartName } from '../../skin/artwork.ts';
import { COIN_NAMES } from '../../skin/coin-looks.ts';
import { BIG_WIN_NAMES } from '../../skin/motion.ts';
import { valuedSymbols } from '../../store/symbols.ts';

const FIRST_PARTS: PartName[] = ['logo', 'frame', 'reel', 'plaque', 'particle', 'shower'];
const LATER_PARTS: PartName[] = ['banner', 'crest', 'socket', 'lamp-on', 'lamp-off'];

/** Large pictures that a game need not have. */
export const SET_PIECES = [
  'transition',
  ...[...BIG_WIN_NAMES, 'feature', 'jackpot'].map((name) => `banners/${name}`),
];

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
    ...coinUrls(artwork, config),
    ...present(artwork, ambient),
  ];
}

/** What only a win, a feature or a turn of the phone needs. */
export function laterUrls(artwork: Artwork, { symbols }: PublicConfig): string[] {
  return [
    ...LATER_PARTS.map(artwork.part),
    ...[false, true].flatMap((portrait) =>
      [false, true].map((feature) => artwork.background(portrait, feature)),
    ),
    ...present(artwork, [...SET_PIECES, ...symbols.map(({ id }) => `wins/${id}`)]),
  ];
}
