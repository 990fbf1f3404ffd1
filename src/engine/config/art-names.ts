import type { MathFile } from './math-schema.ts';
import { BIG_WINS } from './motion-schema.ts';

/** The pictures that any game may have, as paths below `art` without their endings. */
export const ART_NAMES = [
  'logo',
  'frame',
  'reel',
  'background',
  'background-portrait',
  'background-feature',
  'background-feature-portrait',
  'plaque',
  'banner',
  'crest',
  'particle',
  'shower',
  'socket',
  'lamp-on',
  'lamp-off',
  'coins/mystery',
  'coins/collected',
  'coins/collector',
  'coins/payer',
  'coins/multiplier',
  'coins/upgrader',
  'coins/spawner',
  'coins/extra-spin',
  'coins/cell-factor',
  'transition',
  'banners/feature',
  'banners/prize',
  ...BIG_WINS.map((tier) => `banners/${tier}`),
];

export const PICTURE_ENDING = /\.(svg|png)$/i;

/** The name under which the page shows a picture called `name` in any letter case, if it does. */
export function artName(name: string, { symbols, features }: MathFile): string | undefined {
  // The theme names these itself, and is checked against them.
  if (/^ambient\/[\w-]+$/i.test(name)) return name;
  const step = /-(\d+(?:\.\d+)?)$/.exec(name)?.[1];
  const valued = step ? [features?.multipliers?.symbol ?? [], features?.holdAndWin?.symbol ?? []].flat() : [];
  return [
    ...ART_NAMES,
    ...Object.keys(symbols).map((id) => `symbols/${id}`),
    ...Object.keys(symbols).map((id) => `wins/${id}`),
    ...valued.map((id) => `symbols/${id}-${Number(step)}`),
    ...Object.keys(features?.holdAndWin?.jackpots ?? {}).map((tier) => `coins/tier-${tier}`),
  ].find((each) => each.toLowerCase() === name.toLowerCase());
}
