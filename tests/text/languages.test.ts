import { expect, test } from 'vitest';
import { en } from '../../src/text/en.ts';
import { chooseLanguage, LANGUAGES } from '../../src/text/languages.ts';
import { allWords } from '../support/words.ts';

test.each([
  ['de', 'de', 'de'],
  ['de_AT', 'de', 'de-AT'],
  ['ES-mx', 'es', 'es-MX'],
  ['ja-JP', 'en', 'en'],
  ['constructor', 'en', 'en'],
  ['<b>', 'en', 'en'],
])('"%s" is spoken as %s, with the numbers of %s', (tag, language, locale) => {
  expect(chooseLanguage(tag)).toEqual({ language, locale });
});

/** Every phrase by its path, with 701, 702… for its arguments. */
function phrases(words, path = '') {
  if (typeof words === 'string') return [[path, words]];
  if (typeof words === 'function') return [[path, String(words(701, 702, 703, 704))]];
  return Object.entries(words).flatMap(([key, value]) => phrases(value, `${path}.${key}`));
}

test.each(['de', 'es'])('%s translates every sentence, and drops none of its figures', async (code) => {
  const translated = new Map(phrases(await allWords(await LANGUAGES[code].load())));
  const figures = (phrase) => new Set(phrase.match(/70\d/g));
  for (const [path, english] of phrases(await allWords(en))) {
    expect(figures(translated.get(path)), path).toEqual(figures(english));
    if (english.split(' ').length > 3) expect(translated.get(path), path).not.toBe(english);
  }
});
