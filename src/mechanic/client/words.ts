import type { Language } from '../../text/languages.ts';
import { reworded } from '../../text/reworded.ts';
import type { Text } from '../../text/text.ts';
import { isLoader, type Lazy, loaded } from './lazy.ts';

/** A mechanic's words. Call it with the page's `text` to get them in the player's language. */
export interface Phrasebook<Words> {
  (text: Pick<Text, 'language' | 'relay'>): Words;
  /** Fetches a language that was given as an import. The page does this before the game opens. */
  load(language: string): Promise<void>;
}

/**
 * Gathers a mechanic's words: strings, functions that return one, and objects of those. A language that is missing
 * falls back on English, and a social casino gets English without the words of gambling.
 *
 * @example
 * const words = defineWords({
 *   en: { spins: (count) => `${count} spins` },
 *   de: { spins: (count) => `${count} Drehungen` },
 *   es: () => import('./es.js'),
 * });
 * words(text).spins(3);
 */
export function defineWords<Words extends object>(
  languages: { en: Words } & Record<Exclude<Language, 'en'>, Lazy<NoInfer<Words>>>,
): Phrasebook<Words> {
  const given = new Map<string, Lazy<Words>>(Object.entries(languages));
  // The stage asks on every frame.
  const known = new WeakMap<object, Words>();
  const inLanguage = (text: Pick<Text, 'language' | 'relay'>): Words => {
    const own = given.get(text.language);
    const words = known.get(text) ?? reworded(own && !isLoader(own) ? own : languages.en, text.relay);
    known.set(text, words);
    return words;
  };
  return Object.assign(inLanguage, {
    async load(language: string) {
      given.set(language, await loaded(given.get(language) ?? languages.en));
    },
  });
}
