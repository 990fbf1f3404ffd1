import { rulesIn } from '../../src/text/all-rules.ts';

const MODULES = import.meta.glob(
  ['../../src/mechanics/*/text{.ts,/*.ts}', '../../src/ui/help/foreign/words.ts'],
  { eager: true },
);

/** The page's words with the help's, and every mechanic's under the path of its file. */
export async function allWords(words) {
  const all = { ...words, ...rulesIn(words) };
  for (const [path, exports] of Object.entries(MODULES)) {
    for (const [name, phrasebook] of Object.entries(exports).filter(([, each]) => each.load)) {
      await phrasebook.load(words.language);
      all[`${path} ${name}`] = phrasebook(words);
    }
  }
  return all;
}
