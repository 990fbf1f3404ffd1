import type { PublicConfig } from '../config-schema.ts';
import { PICTURE_ENDING } from './art-names.ts';
import { registeredMechanics } from './mechanic.ts';
import type { Theme } from './theme-schema.ts';

// Decides what a folder takes from the shared art in assets/art. src/skin/shared holds the pictures.

/** Best first. */
const GEMS = [
  'diamond',
  'ruby',
  'emerald',
  'sapphire',
  'amethyst',
  'topaz',
  'aquamarine',
  'tourmaline',
] as const;
const ROYALS = ['ace', 'king', 'queen', 'jack', 'ten', 'nine'] as const;

export const SHARED_SYMBOLS = [
  ...GEMS,
  ...ROYALS,
  'wild',
  'scatter',
  'book',
  'coin',
  'collector',
  'wild-collector',
  'mystery',
  'wheel',
  'chest',
] as const;

export type SharedSymbol = (typeof SHARED_SYMBOLS)[number];

/** By a symbol's id, the shared picture that it wears. */
export type SharedPictures = Record<string, SharedSymbol>;

const CARD_LETTERS = new Map(
  Object.entries({ a: 'ace', k: 'king', q: 'queen', j: 'jack', t: 'ten', 10: 'ten', 9: 'nine' }),
);

/** A folder with these, and a picture for each symbol, never loads the shared art. */
const MAIN_PARTS = ['logo', 'frame', 'reel', 'background', 'plaque', 'banner'];

/** The best symbols are gems, however many royals are free. */
const LEAST_GEMS = 4;

/** A name such as H1 or B fits any picture. A gem would belie one such as Cherry. */
const CODE = /\d|^.{1,2}$/;

/** What a folder with these paths below `art` takes from the shared art, or nothing if it does without. */
export function sharedPictures(
  theme: Theme,
  art: readonly string[],
  config: PublicConfig,
): SharedPictures | undefined {
  if (theme.sharedArt === false) return undefined;
  const { symbols, scatter_symbols: scatters, foreign } = config;
  const byRole = new Map(
    registeredMechanics().flatMap((each) => Object.entries(each.sharedPictures?.(config) ?? {})),
  );
  const own = new Set(art.map((path) => path.replace(PICTURE_ENDING, '').toLowerCase()));
  const lacking = symbols.filter(({ id }) => !own.has(`symbols/${id}`.toLowerCase()));
  const nameOf = (id: string): string => theme.symbols?.[id]?.name ?? id;
  const worn = new Map<string, SharedSymbol>();
  const isFree = (picture: SharedSymbol): boolean => ![...worn.values()].includes(picture);
  const wear = (id: string, picture: SharedSymbol | undefined): void => {
    if (picture && !worn.has(id) && isFree(picture)) worn.set(id, picture);
  };

  for (const { id } of lacking) {
    const picture = theme.symbols?.[id]?.picture ?? byRole.get(id);
    if (picture) worn.set(id, picture);
  }
  for (const { id, wild } of lacking) {
    if (scatters.includes(id)) wear(id, wild ? 'book' : 'scatter');
    else if (wild && !worn.has(id)) worn.set(id, 'wild');
    else wear(id, pictureNamed(nameOf(id)));
  }
  // Math that was made elsewhere may come without its pays.
  const mayPay = (id: string): boolean =>
    foreign !== undefined && foreign.most_counted === undefined && !foreign.multipliers.includes(id);
  const paying = lacking.filter(
    ({ id, pays }) => !worn.has(id) && (Object.keys(pays).length > 0 || mayPay(id)) && CODE.test(nameOf(id)),
  );
  const royals = ROYALS.filter(isFree).slice(0, Math.max(0, paying.length - LEAST_GEMS));
  const byRank = [...GEMS.filter(isFree).slice(0, paying.length - royals.length), ...royals];
  for (const [rank, { id }] of paying.entries()) wear(id, byRank[rank]);

  return worn.size === 0 && MAIN_PARTS.every((part) => own.has(part)) ? undefined : Object.fromEntries(worn);
}

function pictureNamed(name: string): SharedSymbol | undefined {
  const wanted = CARD_LETTERS.get(name.toLowerCase()) ?? name.toLowerCase();
  return SHARED_SYMBOLS.find((picture) => picture === wanted);
}

/** The shared pictures that a theme can ask for by name. They come with the shared background. */
export function sharedThemedArt(theme: Theme, art: readonly string[]): string[] {
  if (theme.sharedArt === false || art.some((path) => /^background\.\w+$/i.test(path))) return [];
  return ['ambient/lantern', ...(theme.transition === 'doors' ? ['transition'] : [])];
}
