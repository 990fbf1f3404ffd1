import { describe, expect, test } from 'vitest';
import { es } from '../../../src/text/es.ts';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips, LINES, WAYS, wildGame } from '../../support/wild-games.ts';

// Three As on the middle line pay 6 of 3 credits, which is 2.00.
const BOARD = boardStrips('B C S B C', 'A W X C B', 'C B S B C');
const WILDS = { W: { wild: true, multiplier: 2 }, X: { wild: true, multiplier: 3 } };
const gameWith = (change) => wildGame({ ...LINES, symbols: WILDS, ...change }, BOARD);

describe.each([false, true])('with reduced motion %s', (reducedMotion) => {
  test.each([
    ['largest', 3, '6.00'],
    ['sum', 5, '10.00'],
    ['product', 6, '12.00'],
  ])('%s: the amount rises from its base, under a tag that says why', (wildMultipliers, factor, amount) => {
    const { shot, frames } = shownRound(gameWith({ wildMultipliers }), { reducedMotion });
    const seen = [...frames(shot('wins'))].flatMap(({ numbers, words }) =>
      numbers
        .filter(({ depth, text }) => depth === 'front' && !text.startsWith('×'))
        .map(({ text }) => [text, ...words].join(' under ')),
    );
    expect([...new Set(seen)]).toEqual(['2.00', `${amount} under 2.00 ×${factor}`, amount]);
  });
});

test('only the wilds whose multipliers count give them', () => {
  const leaping = (wildMultipliers) =>
    shownRound(gameWith({ wildMultipliers }))
      .shot('wins')
      .cues.find(({ name }) => name === 'wildMultiplier').level + 1;
  expect([leaping('largest'), leaping('sum')]).toEqual([1, 2]);
});

test('a big win shows and speaks its factor, and keeps its amount back', () => {
  const { shot, frames, spoken } = shownRound(gameWith({ symbols: { ...WILDS, A: { pays: { 3: 60 } } } }));
  const shown = [...frames(shot('wins'))].flatMap(({ numbers, words }) => [
    ...numbers.filter(({ depth }) => depth === 'front').map(({ text }) => text),
    ...words,
  ]);
  expect([...new Set(shown)].sort()).toEqual(['×2', '×3']);
  expect(spoken('wins')).toBe('A: times 3 (wild).');
});

test('a multiplied win is spoken step by step', () => {
  const { spoken } = shownRound(gameWith({}));
  expect(spoken('wins')).toBe('A: 2.00 times 3 (wild) makes 6.00.');
  expect(spoken('wins', es)).toBe('A: 2,00 por 3 (comodín) da 6,00.');
});

test('a wild has its badge while the reels spin, and one that draws its multiplier shows none of them yet', () => {
  const { shot, frames } = shownRound(
    gameWith({ symbols: { ...WILDS, X: { wild: true, multiplier: { 5: 1, 7: 1 } } } }),
  );
  const spinning = [...frames(shot('board'))].filter(({ time }) => time > 300 && time < 500);
  const badges = spinning.flatMap(({ numbers }) => numbers.map(({ text }) => text));
  expect([...new Set(badges)].sort()).toEqual(['×2', '×?']);
});

test('the help says how multipliers work under the game’s own way to pay', async () => {
  const onLines = await helpText(gameWith({ wildMultipliers: 'sum' }));
  expect(onLines).toContain('W carries a multiplier of ×2.');
  expect(onLines).toContain('they are added');
  expect(onLines).not.toContain('wilds alone');
  const paying = { ...WILDS, W: { ...WILDS.W, pays: { 3: 90 } } };
  expect(await helpText(gameWith({ symbols: paying }))).toContain('if the two are equal');
  expect(await helpText(wildGame({ ...WAYS, symbols: WILDS }, BOARD))).toContain('×3 counts as 3 symbols');
});
