import { expect, test } from 'vitest';
import { avalanche, fiveLines } from '../../support/feature-games.ts';
import { eventsOf, typesOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

const counter = ({ numbers }) =>
  numbers.find(({ text, depth }) => depth === 'meters' && /^\+|\//.test(text))?.text;

test('their spins add up on the counter, and the feature that follows was won', () => {
  const features = { tumble: { scatters: 'leave' }, freeSpins: { symbol: 'S', count: 2, spins: 5 } };
  const fits = (round) => eventsOf(round, 'freeSpinsStart')[0]?.spins === 10;
  const { shot, frames, spoken } = shownRound(fiveLines({}, features), { fits });
  const shots = [shot('board'), shot('spinsWon'), shot('spinsWon', 1), shot('freeSpinsStart')];
  const shown = shots.map((each) => [...frames(each)]);
  expect(shown.map((all) => counter(all.at(-1)))).toEqual([undefined, '+5', '+10', '0 / 10']);
  expect(shown[3].flatMap(({ words }) => words)).toContain('BONUS WON');
  expect(spoken('spinsWon')).toBe('5 free spins won.');
});

test('a retrigger is celebrated once, as its scatters leave', () => {
  const { shot } = shownRound(avalanche(), { fits: (round) => typesOf(round).includes('retrigger') });
  expect(shot('retrigger').cues.map(({ name }) => name)).not.toContain('retrigger');
  expect(shot('spinsWon', 1).cues.map(({ name }) => name)).toContain('retrigger');
});

test('spins that the cap cuts off do not stay on the counter', () => {
  const fits = (round) => typesOf(round).slice(-2).join() === 'spinsWon,end';
  const { shot, frames } = shownRound(avalanche(undefined, { cap: 2 }), { fits });
  expect(counter([...frames(shot('end'))].at(-1))).toBeUndefined();
});

test('the help says that scatters never burst only where they stay', async () => {
  const [leaving, staying] = await Promise.all([avalanche(), avalanche(true)].map((game) => helpText(game)));
  expect([leaving, staying].map((help) => help.includes('S never burst'))).toEqual([false, true]);
  expect([leaving, staying].map((help) => help.includes('they burst like any win'))).toEqual([true, false]);
});
