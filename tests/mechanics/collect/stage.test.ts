import { expect, test } from 'vitest';
import { eventsOfType } from '../../support/boards.ts';
import { collectGame } from '../../support/collect-games.ts';
import { helpText, shownRound } from '../../support/shown.ts';
import { boardStrips } from '../../support/wild-games.ts';

const THREE_COINS = boardStrips('M A B C M', 'A B K A B', 'B C A M C');
const collecting = (value, options = {}) =>
  shownRound(collectGame({ values: { [value]: 1 } }, {}, {}, THREE_COINS), options);
/** Every number that is printed at some time, in the order in which each first shows. */
const figuresIn = (frames) => [
  ...new Set([...frames].flatMap(({ numbers }) => numbers.map(({ text }) => text))),
];

test.each([false, true])('the collector counts up value by value (reduced motion: %s)', (reducedMotion) => {
  const { shot, frames, spoken } = collecting(1.5, { reducedMotion });
  const figures = figuresIn(frames(shot('collect')));
  expect(figures.filter((each) => /^[1-9]\.\d0$/.test(each))).toEqual(['1.50', '3.00', '4.50']);
  expect(spoken('collect')).toMatch(/^K collects 1\.50, 1\.50,? and 1\.50\.$/);
});

test('it stops short of the total of a big win', () => {
  const { shot, frames } = collecting(7);
  const figures = figuresIn(frames(shot('collect')));
  expect(figures).toContain('14.00');
  expect(figures).not.toContain('21.00');
});

test('a step tells its multiplier, and then the counter gets its spins', () => {
  const fits = (round) => eventsOfType(round, 'trailStep').length > 0;
  const { round, shot, frames, spoken, viewAfter } = shownRound(collectGame(), { fits });
  expect([...frames(shot('trailStep'))].flatMap(({ words }) => words)).toContain('CASH\u2002×2');
  expect(spoken('trailStep')).toBe('Step 1 of the trail. Collected cash is now multiplied by 2.');
  const [{ added, cells }] = eventsOfType(round, 'retrigger');
  expect(cells).toEqual([]);
  expect(viewAfter('retrigger').freeSpins.spins).toBe(4 + added);
  expect(viewAfter('freeSpinsEnd').trail).toBeUndefined();
});

test('the help has each step, and says where cash is collected only if that is limited', async () => {
  const help = await helpText(collectGame());
  expect(help).toContain('2 +4 free spins, ×2 4 +1 free spin 6 ×10 8 +2 free spins');
  expect(help).not.toContain('only during free spins');
  expect(await helpText(collectGame({ freeSpinsOnly: true }))).toContain('only during free spins');
});
