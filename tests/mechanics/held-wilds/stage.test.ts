import { describe, expect, test } from 'vitest';
import { TIMINGS } from '../../../src/stage/timings.ts';
import { de } from '../../../src/text/de.ts';
import { eventsOf, words } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';
import { LINES, wildGame } from '../../support/wild-games.ts';

/** Only the third reel has a wild. */
const STRIPS = ['A', 'B', 'W', 'C', 'A'].map((id) => words(`A B C C ${id} S B A A C B B C A C B`));
const FREE_SPINS = { symbol: 'S', count: 3, spins: 5 };
const gameWith = (keys, change = {}) =>
  wildGame({ ...LINES, symbols: { W: { wild: true, ...keys } }, ...change }, STRIPS);
const withRespins = (count) => (round) => eventsOf(round, 'wildRespin').length === count;

/** Where each sharp picture with this name is, in cells. */
const placesOf = (name, { marks, layout: { board, cell } }) =>
  marks
    .filter(({ texture }) => texture.name.trim() === name)
    .map(({ x, y }) => ({
      col: Number(((x - board.x + board.w / 2) / cell.w - 0.5).toFixed(2)) + 0,
      row: Number(((y - board.y + board.h / 2) / cell.h - 0.5).toFixed(2)) + 0,
    }));

describe.each([{}, { reducedMotion: true }, { reels: 'drop' }])('with %j', (options) => {
  test('a held wild stands still through the whole respin, which is announced and is quick', () => {
    const { round, shot, frames } = shownRound(gameWith({ respins: true }), {
      fits: withRespins(1),
      ...options,
    });
    const [{ col, row }] = eventsOf(round, 'wildsHeld')[0].wilds;
    const respin = shot('board', 1);
    const all = [...frames(respin)];
    for (const frame of all) expect(placesOf('W', frame)).toContainEqual({ col, row });
    expect(all[0].words).toContain('RESPIN');
    expect(all.at(-1).words).not.toContain('RESPIN');
    expect(respin.cues.map(({ name }) => name)).not.toContain('wild');
    expect(respin.duration).toBeLessThan(shot('board').duration);
  });

  test('a reel that is held whole neither spins nor stops', () => {
    const game = gameWith({ respins: true, expands: true });
    const { shot } = shownRound(game, { fits: withRespins(1), ...options });
    const stops = shot('board', 1).cues.filter(({ name }) => name === 'reelStop');
    expect(stops.map(({ level }) => level)).toEqual([0, 1, 3, 4]);
  });
});

test('a walker is seen on its way to the next reel, and each step is spoken', () => {
  const game = gameWith({ walks: true, respins: true });
  const { shot, frames, spoken } = shownRound(game, { fits: withRespins(3) });
  const cols = [...frames(shot('wildsHeld'))].map((frame) => placesOf('W', frame)[0].col);
  expect(cols).toEqual(cols.toSorted((a, b) => b - a));
  expect([cols[0], cols.at(-1)]).toEqual([2, 1]);
  expect(cols.filter((col) => col > 1.1 && col < 1.9).length).toBeGreaterThan(3);
  expect(spoken('wildsHeld')).toBe('Respin. A wild walks to reel 2.');
  expect(spoken('wildsHeld', de)).toBe('Respin. Ein Joker wandert auf Walze 2.');
});

test('a sticky wild is locked once, holds no later spin up, and is let go with the feature', () => {
  const game = gameWith({ sticky: true }, { features: { freeSpins: FREE_SPINS } });
  const fits = (round) => {
    const held = eventsOf(round, 'wildsHeld');
    return held.length > 1 && held[1].wilds.length === 1;
  };
  const { shot, viewAfter } = shownRound(game, { fits });
  expect(shot('wildsHeld').cues.map(({ name }) => name)).toEqual(['wildLock']);
  expect(shot('wildsHeld', 1).cues).toEqual([]);
  expect(shot('wildsHeld', 1).duration).toBeLessThanOrEqual(TIMINGS.dim);
  expect(viewAfter('freeSpinsEnd').heldWilds).toBeUndefined();
});

test('the help tells only of what the game has', async () => {
  const alone = await helpText(gameWith({ respins: true, expands: true }));
  expect(alone).toContain('it holds its place and the reels spin again');
  expect(alone).toContain('held with the whole reel');
  expect(alone).not.toMatch(/free spin|At most \d+ respins|keeps its multiplier/);

  const features = { freeSpins: { ...FREE_SPINS, symbols: { W: { sticky: true } } } };
  const sticky = await helpText(gameWith({ multiplier: 2 }, { features }));
  expect(sticky).toContain('stays in its place until the free spins end');
  expect(sticky).toContain('keeps its multiplier');
  expect(sticky).not.toMatch(/respin/i);

  expect(await helpText(gameWith({ walks: true, respins: true }))).toContain('At most 500 respins');
});
