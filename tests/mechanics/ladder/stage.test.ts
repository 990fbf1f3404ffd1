import { expect, test } from 'vitest';
import { de } from '../../../src/text/de.ts';
import { painter } from '../../support/easel.ts';
import { avalanche, fiveLines } from '../../support/feature-games.ts';
import { eventsOf, typesOf } from '../../support/games.ts';
import { fallingWays } from '../../support/height-games.ts';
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

test.each([false, true])(
  'a kept multiplier is shown to stay through free spins (only there: %s)',
  (freeSpinsOnly) => {
    const game = fallingWays(3, { ladder: { step: 2, keep: true, freeSpinsOnly } });
    const isMixed = (round) => /tumble.*freeSpinsStart.*tumble.*board.*tumble/.test(typesOf(round).join());
    const { round, shot } = shownRound(game, { fits: isMixed });
    const seen = {};
    let [multiplier, isFree] = [1, false];
    for (const { type } of round.events.slice(0, typesOf(round).indexOf('freeSpinsEnd'))) {
      seen[type] = (seen[type] ?? -1) + 1;
      if (type === 'freeSpinsStart') [multiplier, isFree] = [1, true];
      if (type === 'tumble') multiplier += 2;
      if (!['board', 'tumble', 'freeSpinsStart'].includes(type)) continue;
      const each = shot(type, seen[type]);
      const last = painter(game)(each, each.duration);
      if (freeSpinsOnly && !isFree) expect(stepsOn(last)).toEqual([]);
      else expect(marked(last)).toBe(`×${multiplier}`);
    }
  },
);

test('the help of a ladder without end says where it rises, and whether it stays', async () => {
  const kept = await helpText(fallingWays(3, { ladder: { step: 2, keep: true, freeSpinsOnly: true } }));
  expect(kept).toContain('After tumble 3 ×7 Each further tumble +2 In free spins only');
  expect(kept).toContain('keep it from spin to spin');
  const plain = await helpText(fallingWays(3, { ladder: {} }));
  expect(plain).toContain('raises it by 1, without limit. Every spin starts again at ×1.');
});
