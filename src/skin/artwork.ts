import type { Skin } from '../engine/site.ts';
import { COIN_LOOKS, type CoinName } from './coin-looks.ts';
import { type Palette, paletteOf } from './palette.ts';
import { STAND_INS, standInCoin, standInSymbol } from './stand-ins.ts';

export type PartName = keyof typeof STAND_INS;

/** Finds a game's pictures. Whatever its folder lacks gets a stand-in. */
export interface Artwork {
  title: string;
  palette: Palette;
  bulbs: boolean;
  part(name: PartName): string;
  /** The best fit among the backgrounds that exist. */
  background(portrait: boolean, feature: boolean): string;
  /** `value` picks among `ID-N` files. A symbol that carries a value gets a stand-in with no lettering. */
  symbol(id: string, value?: number): string;
  /** The values from which a symbol has a picture of its own. */
  steps(id: string): number[];
  color(id: string): string;
  coin(name: CoinName): string;
  tier(name: string): string;
}

export function artUrl(gameId: string, path: string): string {
  return ['games', gameId, 'art', ...path.split('/')].map(encodeURIComponent).join('/');
}

export function artworkOf({ id: gameId, theme, art, urls }: Skin): Artwork {
  const palette = paletteOf(theme);
  const title = theme.title ?? gameId;
  const files = new Map(
    art.map((path) => [path.replace(/\.\w+$/, ''), urls?.[path] ?? artUrl(gameId, path)]),
  );
  const colors = new Map(Object.entries(theme.symbols ?? {}).map(([id, { color }]) => [id, color]));
  const part = (name: PartName): string => files.get(name) ?? STAND_INS[name](palette, title);
  const steps = (id: string): number[] =>
    [...files.keys()]
      .filter((name) => name.startsWith(`symbols/${id}-`))
      .map((name) => Number(name.slice(`symbols/${id}-`.length)))
      .filter(Number.isFinite)
      .sort((a, b) => a - b);

  return {
    title,
    palette,
    bulbs: theme.bulbs ?? false,
    part,
    steps,
    background(portrait, feature) {
      const upright = portrait ? '-portrait' : '';
      const names = feature ? [`background-feature${upright}`, 'background-feature'] : [];
      const name = [...names, `background${upright}`].find((each) => files.has(each));
      return files.get(name ?? '') ?? part('background');
    },
    symbol(id, value) {
      const step = value === undefined ? undefined : steps(id).findLast((from) => from <= value);
      const file = files.get(step === undefined ? `symbols/${id}` : `symbols/${id}-${step}`);
      return file ?? standInSymbol(id, value === undefined ? id : '', colors.get(id), palette);
    },
    coin(name) {
      const { color, emblem } = COIN_LOOKS[name];
      return files.get(`coins/${name}`) ?? standInCoin(color, emblem, name === 'mystery', palette);
    },
    tier: (name) => files.get(`coins/tier-${name}`) ?? standInCoin(palette.glow, '', true, palette),
    color: (id) => colors.get(id) ?? palette.accent,
  };
}
