import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { stringify } from 'yaml';
import type { MathFile } from '../../src/engine/config/math-schema.ts';
import {
  createDealer,
  type EventOf,
  type Game,
  GameError,
  type GameFiles,
  loadGame,
  type Random,
  type Round,
  type RoundEvent,
  type Strips,
} from '../../src/engine/index.ts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));
export const FRUITS = 'classic-fruits-3x3';
export const CROWN = 'crown-of-storms';
export const EMBER = 'ember-vault';

export function shippedText(id: string, file: string): string {
  return readFileSync(`${ROOT}assets/games/${id}/${file}`, 'utf8');
}

export const FRUITS_MATH = shippedText(FRUITS, 'math.yaml');
export const FRUITS_CSV = shippedText(FRUITS, 'reels/base.csv');
export const CROWN_MATH = shippedText(CROWN, 'math.yaml');
export const EMBER_MATH = shippedText(EMBER, 'math.yaml');

/** Classic Fruits' math and strips, with any file added or replaced. */
export function fruits(files: GameFiles = {}): Game {
  return loadGame(FRUITS, { 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV, ...files });
}

/** Crown of Storms' math on a test's own strips, so that retuning the shipped ones breaks nothing. */
export function crown(base: Strips, free: Strips = base, math = CROWN_MATH): Game {
  return loadGame(CROWN, { 'math.yaml': math, 'reels/base.csv': toCsv(base), 'reels/free.csv': toCsv(free) });
}

/** Strips on which every mechanic of Crown of Storms comes often. */
export const LIVELY_STRIPS: Strips = Array.from({ length: 6 }, (_, reel) => {
  const strip = words('H1 L4 L3 L3 H2 L1 S L2 L4 H3 L1 L2 H1 L3 H2 H2 L4 L1 H3 L2 M H3 L4 L3 L1 H1 L2 H2 H3');
  return strip.map((_, stop) => strip[(stop * (reel + 1)) % strip.length] ?? '');
});

/** Strips on which Ember Vault's respins come every few spins. */
export const COIN_STRIPS: Strips = Array.from({ length: 5 }, () =>
  words('C C C H1 L1 W L2 C H2 L3 C C H3 L4 H4 L1 L2 L3 L4'),
);

/** Ember Vault's math on a test's own strips. */
export function ember(math = EMBER_MATH): Game {
  return loadGame(EMBER, { 'math.yaml': math, 'reels/base.csv': toCsv(COIN_STRIPS) });
}

export function filesOf(math: Omit<MathFile, 'format'>, base: Strips, free?: Strips): GameFiles {
  return {
    'math.yaml': stringify({ format: 1, ...math }),
    'reels/base.csv': toCsv(base),
    ...(free && { 'reels/free.csv': toCsv(free) }),
  };
}

export function gameOf(math: Omit<MathFile, 'format'>, base: Strips, free?: Strips): Game {
  return loadGame('made-up', filesOf(math, base, free));
}

export function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

/** Rows to columns, or columns to rows. Short lists are filled with empty cells. */
export function transpose(lists: readonly (readonly string[])[]): string[][] {
  const length = Math.max(...lists.map((list) => list.length));
  return Array.from({ length }, (_, index) => lists.map((list) => list[index] ?? ''));
}

/** Strips from rows of symbols, as they would stand on the screen. */
export function stripsOf(...rows: string[]): Strips {
  return transpose(rows.map(words));
}

export function toCsv(strips: Strips, separator = ','): string {
  return transpose(strips)
    .map((row) => `${row.join(separator)}\n`)
    .join('');
}

/** `text` with one change, which must apply. */
export function edited(text: string, from: string | RegExp, to: string): string {
  const result = text.replace(from, to);
  if (result === text) throw new Error(`The text has no ${from}.`);
  return result;
}

/** Gives the listed draws in turn, then zeros. */
export function scripted(...draws: number[]): Random {
  return { below: () => draws.shift() ?? 0 };
}

export function dealAt(game: Game, ...stops: number[]): Round {
  return createDealer(game, scripted(...stops))();
}

export function eventsOf<Type extends RoundEvent['type']>(round: Round, type: Type): EventOf<Type>[] {
  return round.events.filter((event): event is EventOf<Type> => event.type === type);
}

export function typesOf(round: Round): string[] {
  return round.events.map(({ type }) => type);
}

/** Each win of a round as `type symbol×cells amount`. */
export function winsOf(round: Round): string[] {
  return eventsOf(round, 'wins').flatMap(({ wins }) =>
    wins.map(({ type, symbol, cells, amount }) => `${type} ${symbol}×${cells.length} ${amount}`),
  );
}

/** The message of the `GameError` that `act` must throw. */
export function refusal(act: () => unknown): string {
  try {
    act();
  } catch (error) {
    if (error instanceof GameError) return error.message;
    throw error;
  }
  throw new Error('Expected a refusal.');
}
