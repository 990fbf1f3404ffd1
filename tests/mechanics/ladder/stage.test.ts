import { expect, test } from 'vitest';
import { de } from '../../../src/text/de.ts';
import { avalanche, fiveLines } from '../../support/feature-games.ts';
import { eventsOf, typesOf } from '../../support/games.ts';
import { helpText, shownRound } from '../../support/shown.ts';

const longChain = (round) => eventsOf(round, 'tumble').length >= 4 && !typesOf(round).includes('freeSpin');
const stepsOn = ({ numbers }) => numbers.filter(({ text, depth }) => depth === 'meters' && text[0] === '×');
/** The marker has the tallest figures. */
const marked = (frame) => stepsOn(frame).sort((a, b) => b.bottom - b.top - (a.bottom - a.top))[0].text;

test.each([false, true])(
  'it climbs with each tumble, and falls back (reduced motion: %s)',
  (reducedMotion) => {
    const { shot, frames, spoken } = shownRound(avalanche(), { fits: longChain, reducedMotion });
    const tumbles = [0, 1, 2, 3].map((nth) => shot('tumble', nth));
    const reached = [shot('board'), ...tumbles, shot('end')].map((each) => marked([...frames(each)].at(-1)));
    expect(reached).toEqual(['×1', '×2', '×3', '×5', '×5', '×1']);
    expect(tumbles.map(({ cues }) => cues.find(({ name }) => name === 'climb').level)).toEqual([0, 1, 2, 3]);
    expect(spoken('tumble', de)).toBe('Der nächste Gewinn wird mit 2 multipliziert.');
  },
);

test('a long ladder scrolls, and keeps the next step in view', () => {
  const tumble = { ladder: [1, 2, 3, 4, 5, 6, 7, 8, 9], scatters: 'leave' };
  const game = fiveLines({ scatterPays: { 2: 1 }, jackpot: false }, { tumble });
  const fits = (round) => eventsOf(round, 'tumble').length >= 5;
  const { shot, frames } = shownRound(game, { fits });
  const frame = [...frames(shot('tumble', 4))].at(-1);
  const shown = stepsOn(frame).sort((a, b) => a.left - b.left);
  expect(shown.map(({ text }) => text).join(' ')).toBe('×2 ×3 ×4 ×5 ×6 ×7');
  expect(marked(frame)).toBe('×6');
});

test('the help lists its steps, and says what it leaves alone', async () => {
  const help = await helpText(avalanche());
  expect(help).toContain('Before a tumble ×1 After tumble 1 ×2 After tumble 2 ×3 From tumble 3 on ×5');
  expect(help).toContain('It does not multiply scatter pays.');
});
