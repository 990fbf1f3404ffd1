import { expect, test } from 'vitest';
import { book } from '../../support/feature-games.ts';
import { eventsOf, typesOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

const has = (type) => (round) => typesOf(round).includes(type);
const pictured = ({ marks }, depth) =>
  marks
    .filter((mark) => mark.depth === depth && /^[A-E] $/.test(mark.texture.name))
    .map(({ texture }) => texture.name.trim());

test.each([false, true])(
  'the symbol is revealed, and stays on its badge (reduced motion: %s)',
  (reducedMotion) => {
    const { round, shot, frames, spoken } = shownRound(book(), { fits: has('specialChosen'), reducedMotion });
    const [{ symbol }] = eventsOf(round, 'specialChosen');
    const choice = shot('specialChosen');
    const all = [...frames(choice)];
    const [revealed] = choice.halts;
    const inBook = (shown) => [...new Set(shown.flatMap((frame) => pictured(frame, 'front')))].sort();
    expect(inBook(all.filter(({ time }) => time < revealed))).toEqual(reducedMotion ? [] : ['A', 'B', 'D']);
    expect(inBook(all.filter(({ time }) => time > revealed))).toEqual([symbol]);
    expect([all[0], all.at(-1)].map((frame) => pictured(frame, 'meters'))).toEqual([[], [symbol]]);
    expect(spoken('specialChosen')).toBe(`The special symbol is ${symbol}.`);
  },
);

test('it covers its reels one by one, and its lines are counted and paid as one amount', () => {
  const fits = (round) => round.payout < 1500 && eventsOf(round, 'specialSpreads').length === 1;
  const { round, shot, frames, viewAfter } = shownRound(book(), { fits });
  const [{ symbol, reels }] = eventsOf(round, 'specialSpreads');
  const covered = viewAfter('specialSpreads').cells.flatMap((column, col) =>
    column.every((cell) => cell.symbol === symbol) ? [col] : [],
  );
  expect(covered).toEqual(reels);
  const spreads = shot('specialSpreads').cues.filter(({ name }) => name === 'spread');
  expect(spreads.map(({ level }) => level)).toEqual(reels.map((_, order) => order));

  const paid = round.events[typesOf(round).indexOf('specialSpreads') + 1];
  const all = [...frames(shot('wins', eventsOf(round, 'wins').indexOf(paid)))];
  const [each, sum] = [1, 5].map((lines) => ((lines * paid.wins[0].amount) / 100).toFixed(2));
  const counts = new Set(all.flatMap(({ words }) => words.filter((phrase) => phrase.includes('LINE'))));
  expect([...counts]).toEqual(
    ['1 LINE', '2 LINES', '3 LINES', '4 LINES', '5 LINES'].map((n) => `${n} × ${each}`),
  );
  const amounts = all.flatMap(({ numbers }) => numbers.filter(({ depth }) => depth === 'front'));
  expect([...new Set(amounts.map(({ text }) => text))]).toEqual([sum]);
});

test('Books that it has covered are back in their cells before they pay and retrigger', () => {
  const { round, viewAfter } = shownRound(book(), { fits: has('specialWithdraws') });
  const [paid, retrigger] = round.events.slice(typesOf(round).indexOf('specialWithdraws') + 1);
  const { cells } = viewAfter('specialWithdraws');
  expect([paid.wins.map(({ symbol }) => symbol), retrigger.type]).toEqual([['S'], 'retrigger']);
  expect(new Set(retrigger.cells.map(({ col, row }) => cells[col][row].symbol))).toEqual(new Set(['S']));
});

test('the help says that the Book is both, and that the choice is dealt beforehand', async () => {
  const help = await helpText(book());
  expect(help).toMatch(/Wild and scatter S stands in for [^.]*\. It is also a scatter/);
  expect(help).toContain('before anything is shown');
  expect(help).toContain('on each of the 5 lines');
});
