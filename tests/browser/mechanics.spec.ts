import { CROWN, EMBER, FRUITS } from '../support/games.ts';
import { expect, phase, test } from './support.ts';

/** A phrase that only one mechanic's client has, in English or in German. */
const PHRASES = [
  'A tumble does not refill',
  'The reels turn for free',
  'To a full board',
  'Bis alles voll ist',
];

for (const [game, language, expected] of [
  [FRUITS, 'en', []],
  [CROWN, 'en', ['A tumble does not refill', 'The reels turn for free']],
  [EMBER, 'de', ['To a full board', 'Bis alles voll ist']],
] as const) {
  test(`${game} in ${language} downloads the clients of its own mechanics only`, async ({
    slot: { page },
  }) => {
    const scripts = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
    await page.goto(`./?game=${game}&lang=${language}`);
    await phase(page, 'idle');
    const code = (await Promise.all(scripts.map((script) => script.text()))).join();
    expect(PHRASES.filter((phrase) => code.includes(phrase))).toEqual(expected);
  });
}
