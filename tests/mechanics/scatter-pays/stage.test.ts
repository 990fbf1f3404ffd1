import { expect, test } from 'vitest';
import { fiveLines, plainScatter } from '../../support/feature-games.ts';
import { eventsOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

test('a plain scatter win is framed and rung out, and is nowhere called a jackpot', async () => {
  const fits = (round) => round.payout === 200 && eventsOf(round, 'wins')[0].wins[0].symbol === 'S';
  const { shot, frames, spoken } = shownRound(plainScatter(), { fits });
  const wins = shot('wins');
  const all = [...frames(wins)];
  expect(wins.cues.filter(({ name }) => name === 'trigger').map(({ level }) => level)).toEqual([0, 1, 2]);
  expect(spoken('wins')).toBe('Scatter win: 3 × S.');
  expect(all.at(-1).marks.filter(({ texture }) => texture.name === 'box')).toHaveLength(3);
  expect(all.flatMap(({ words }) => words).join() + (await helpText(plainScatter()))).not.toMatch(/jackpot/i);
});

test('a jackpot that free spins multiply lights its tier, and its banner names the factor', () => {
  const game = fiveLines({ scatterPays: { 3: 2 } }, {});
  const symbols = { ...game.math.symbols, E: { scatter: true } };
  const freeSpins = { symbol: 'E', count: 3, spins: 5, multiplier: 3 };
  const isTripled = ({ wins }) => wins.some(({ type, factors }) => type === 'jackpot' && factors);
  const fits = (round) => eventsOf(round, 'wins').some(isTripled);
  const { round, shot, frames } = shownRound(fiveLines({}, { freeSpins }, { symbols }), { fits });
  const jackpot = shot('wins', eventsOf(round, 'wins').findIndex(isTripled));
  expect([...frames(jackpot)].flatMap(({ words }) => words)).toContain('JACKPOT\u2002×3');
  expect(jackpot.scene.prizes.map(({ lit }) => lit)).toEqual([1]);
});
