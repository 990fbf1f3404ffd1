import { expect, test } from 'vitest';
import { en } from '../../src/text/en.ts';
import { socialWords } from '../../src/text/social.ts';
import { allWords } from '../support/words.ts';

const GAMBLING =
  /\b(bet(s|ting)?|wager|gambl\w*|buy\w*|bought|purchase|pa(y\w*|id)|cash|credit|money|currency|stake|profit|deposit|withdraw|loss limit|cost of)\b/gi;

function allText(value) {
  if (typeof value === 'function') return value(2, 'cash', 2);
  return typeof value === 'string' ? value : Object.values(value).map(allText).join('\n');
}

test('no word of gambling is left in anything that a player reads', async () => {
  const [ours, social] = [await allWords(en), await allWords(socialWords)].map(({ relay: _, ...words }) =>
    allText(words),
  );
  expect(ours.match(GAMBLING).length).toBeGreaterThan(50);
  expect(social.match(GAMBLING)).toBeNull();
  expect([socialWords.controls.buy, socialWords.relay('Invalid bet mode')]).toEqual([
    'Get bonus',
    'Invalid play mode',
  ]);
});
