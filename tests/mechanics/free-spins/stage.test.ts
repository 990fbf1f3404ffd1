import { describe, expect, test } from 'vitest';
import { publicConfig } from '../../../src/engine/index.ts';
import { scatterTeases } from '../../../src/mechanics/free-spins/stage.ts';
import { changing, tripled } from '../../support/feature-games.ts';
import { eventsOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

const startsWith = (spins) => (round) => eventsOf(round, 'freeSpinsStart')[0]?.spins === spins;
const cuesOf = ({ cues }) => cues.map(({ name }) => name);

test('the multiplier is on the card, is spoken, and stays on show until the end', () => {
  const { shot, frames, spoken } = shownRound(tripled(), { fits: startsWith(5) });
  const [start, spin, end] = ['freeSpinsStart', 'freeSpin', 'freeSpinsEnd'].map((type) => [
    ...frames(shot(type)),
  ]);
  const isShown = ({ numbers }) => numbers.some(({ text }) => text === '×3');
  expect([start[0], start.at(-1), spin[0], end[0], end.at(-1)].map(isShown)).toEqual([
    false,
    true,
    true,
    true,
    false,
  ]);
  expect(start.flatMap(({ words }) => words)).toContain('Wins are multiplied by 3.');
  expect(spoken('freeSpinsStart')).toBe('5 free spins won. Wins are multiplied by 3.');
});

test('a single spin has no transition, and a single extra spin no banner', () => {
  const fits = (round) => startsWith(1)(round) && eventsOf(round, 'freeSpin').length === 2;
  const { shot, frames, spoken } = shownRound(tripled(), { fits });
  const [start, retrigger, end] = ['freeSpinsStart', 'retrigger', 'freeSpinsEnd'].map((type) => shot(type));
  expect([start, end].flatMap(cuesOf)).not.toContain('transition');
  expect([...frames(retrigger)].some(({ camera }) => camera.veil > 0)).toBe(false);
  expect(spoken('retrigger')).toBe('1 more free spin.');
});

test('the reels tease for a higher count only if it gives many more spins', () => {
  const config = publicConfig(tripled({ spins: { 3: 10, 4: 12, 5: 20 } }));
  const counts = (view) => scatterTeases(config, view).map(({ count }) => count);
  expect([counts({}), counts({ freeSpins: {} })]).toEqual([[3, 5], [1]]);
});

test('a buy is offered, and played, with the least award', async () => {
  const game = tripled({ spins: { 3: 5, 4: 10 } }, { buy: { feature: 'freeSpins', cost: 20 } });
  expect(await helpText(game)).toContain('You can start 5 free spins at once');
  expect(shownRound(game, { mode: 'buy', fits: () => true }).spoken('freeSpinsStart')).toMatch(
    /^5 free spins begin/,
  );
});

test('a symbol that is wild only in free spins wears a tag only there', () => {
  const { shot, frames } = shownRound(changing(), { fits: startsWith(5) });
  const all = [...frames(shot('freeSpinsStart'))];
  const tags = ({ words }) => words.filter((phrase) => phrase === 'WILD').length;
  expect([tags(all[0]), tags(all.at(-1)) >= 3]).toEqual([0, true]);
});

describe('the help', () => {
  const changesIn = async (game) =>
    /What changes in free spins (.*) Return and max/.exec(await helpText(game))?.[1];

  test('has the spins for each count, the multiplier, and what escapes it', async () => {
    const help = await helpText(tripled());
    expect(help).toContain('start free spins 4–15 10 free spins 3 5 free spins 2 1 free spin ');
    expect(help).toContain('during free spins 3–15 +4 free spins 1–2 +1 free spin ');
    expect(help).toContain(
      'by 3. That includes scatter pays. The pay for 5 or more A symbols is not multiplied.',
    );
    expect(await changesIn(tripled())).toBeUndefined();
  });

  test.each([
    [{ S: { scatterPays: {} } }, /same\. Scatter S has no scatter pay\.$/],
    [{ S: { scatterPays: { 3: 7 } } }, /same\. Scatter S 3–15 7\.00 7× S pays anywhere[^.]*\.[^.]*\.$/],
    [{ S: { wild: true } }, /Wild and scatter S stands in for/],
    [{ A: { pays: { 3: 10 } } }, /same\. Paytable A 3–5 2\.00 \S+$/],
    [{ E: { pays: {} } }, /entry for E does not apply\.$/],
    [{ W: { expands: true } }, /same\. Expanding wild/],
    [{ W: { wild: false, pays: { 3: 5 } } }, /W is not wild\. Paytable W 3–5 1\.00/],
  ])('says what %j changes', async (symbols, said) => {
    expect(await changesIn(changing(symbols))).toMatch(said);
  });
});
