import { expect, test } from 'vitest';
import { PACE, paceOf } from '../../../scripts/pace.mjs';
import { findFolder, readGame } from '../../../src/cli/game-folder.ts';
import { publicConfig, seededDealer } from '../../../src/engine/index.ts';
import { shotFor } from '../../../src/stage/shots/shot-for.ts';
import { de } from '../../../src/text/de.ts';
import { clusterGame } from '../../support/cluster-games.ts';
import { showingOf } from '../../support/easel.ts';
import { eventsOf, gameOf, stripsOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

/** One row, which wins three times running. */
function threeWins(features, wild = {}) {
  const symbols = { A: { pays: { 3: 0.1 } }, W: { wild: true, ...wild }, X: {} };
  return gameOf(
    { board: { reels: 3, rows: 1 }, cap: 1000, pay: 'clusters', symbols, features },
    stripsOf('A A A', 'X X X', 'A W A', 'A A A'),
  );
}

const badges = ({ numbers }) =>
  numbers.filter(({ text, depth }) => depth === 'meters' && text[0] === '×').map(({ text }) => text);
const tiles = ({ marks }) => marks.filter(({ texture }) => texture.name?.endsWith('spot')).length;

test.each([false, true])('spots rise as their winners burst (reduced motion: %s)', (reducedMotion) => {
  const { shot, frames } = shownRound(threeWins({ tumble: true, spots: true }), { reducedMotion });
  const moments = [['wins'], ['tumble'], ['wins', 1], ['tumble', 1], ['tumble', 2], ['end']];
  const ends = moments.map((moment) => {
    const each = shot(...moment);
    each.lastUntil(each.duration + 20);
    return [...frames(each)].at(-1);
  });
  expect(ends.map(tiles)).toEqual([0, 3, 3, 3, 3, 0]);
  expect(ends.map((frame) => badges(frame).join(''))).toEqual(['', '', '', '×2×2×2', '×4×4×4', '']);
  const heard = [0, 1].map(
    (nth) => shot('tumble', nth).cues.find(({ name }) => name.startsWith('spot')).name,
  );
  expect(heard).toEqual(['spotMark', 'spotRise']);
});

test('each multiplier flies to the win, whose sum can be read into the tumble', () => {
  const { shot, frames } = shownRound(threeWins({ tumble: true, spots: true }));
  const shown = [...frames(shot('wins', 2)), ...frames(shot('tumble', 2))];
  const flying = ({ numbers }) => numbers.filter(({ text, depth }) => depth === 'front' && text === '×2');
  // Three swollen badges, and three figures on their way.
  expect(Math.max(...shown.map((frame) => flying(frame).length))).toBe(6);
  expect(shown.filter(({ words }) => words.includes('0.10 ×6')).length * 20).toBeGreaterThan(800);
});

test('a step with a wild multiplier, spots and a ladder keeps the pace', () => {
  const game = threeWins({ tumble: { ladder: [1, 2] }, spots: true }, { multiplier: 2 });
  const { round, shot } = shownRound(game);
  expect(eventsOf(round, 'wins')[2].wins[0].factors).toHaveLength(3);
  expect(shot('wins', 2).duration + shot('tumble', 2).duration).toBeLessThanOrEqual(PACE.step);
});

test('Rose Mosaic is brisk, in its free spins too', () => {
  const game = readGame(findFolder('rose-mosaic'));
  const [config, deal] = [publicConfig(game), seededDealer(game, 1)];
  const played = Array.from({ length: 200 }, (_, index) => {
    const round = deal(index < 5 ? 'super' : 'base');
    const showing = showingOf(config, round);
    const durations = round.events.map((_, at) => shotFor(config, showing, at, game.theme).duration);
    return { round, durations };
  });
  const { loss, win, step } = paceOf(played);
  expect(loss).toBeLessThanOrEqual(PACE.loss);
  expect(win).toBeLessThanOrEqual(PACE.tumbles);
  expect(step).toBeLessThanOrEqual(PACE.step);
});

test('kept spots stay from one free spin to the next, and others go', () => {
  const wonInFirst = ({ events }) => events[3]?.type === 'wins';
  const secondBoard = (spots) =>
    shownRound(clusterGame({ tumble: true, spots }, {}, { buy: { feature: 'freeSpins', cost: 10 } }), {
      mode: 'buy',
      fits: wonInFirst,
    }).viewAfter('board', 1).spots;
  expect(secondBoard({ keep: true }).shown.length).toBeGreaterThan(3);
  expect(secondBoard(true)).toBeUndefined();
});

test('a screen reader hears of the marks', () => {
  const { spoken } = shownRound(threeWins({ tumble: true, spots: true }));
  expect(spoken('wins')).toContain('The winning cells are marked.');
  expect(spoken('wins', de)).toContain('Die Gewinnfelder werden markiert.');
});

test('the help follows the options', async () => {
  expect(await helpText(clusterGame({ tumble: true, spots: true }))).toMatch(
    /is marked\. The next win there gives it a multiplier of ×2\. Each further win there doubles it, up to ×128\..*cleared after each spin/,
  );
  const spots = { start: 1, step: 1, limit: 3, markFirst: false, keep: true, freeSpinsOnly: true };
  expect(await helpText(clusterGame({ spots }))).toMatch(
    /×1 Win 1 ×2 Win 2 ×3 Win 3 There are spots only in free spins\..* of ×1\. Each further win there adds 1, up to ×3\..*keep all/,
  );
});
