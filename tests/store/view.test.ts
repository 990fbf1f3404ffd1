import fc from 'fast-check';
import { expect, test } from 'vitest';
import { publicConfig, SeededRandom } from '../../src/engine/index.ts';
import { playRound } from '../../src/engine/round.ts';
import { newRoundState } from '../../src/engine/round-state.ts';
import { foldViews, openingView, reduce } from '../../src/store/view.ts';
import { SHIPPED } from '../support/client.ts';

test.each(SHIPPED)('folding a round of $id gives the board and payout that the engine holds', (game) => {
  const modes = publicConfig(game).modes.map(({ name }) => name);
  const property = fc.property(fc.nat(), fc.constantFrom(...modes), (seed, mode) => {
    const state = Object.assign(newRoundState(game.math, new SeededRandom(seed)), { events: [], wins: [] });
    const { payout } = playRound(state, mode);
    const views = foldViews(openingView(publicConfig(game)), state.events, {
      config: publicConfig(game),
      cost: 1,
    });
    // Before the closing event, which would simply state the payout.
    const last = views.at(-2);
    expect(last.total).toBe(payout);
    // A bought hold and win spins no reels.
    if (state.events.some(({ type }) => type === 'board')) {
      expect(last.cells.flat().map(({ symbol }) => symbol)).toEqual(
        [...state.board].map((index) => state.ids[index]),
      );
    }
    expect(views.map(({ total }) => total)).toEqual(views.map(({ total }) => total).sort((a, b) => a - b));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each(SHIPPED)('the opening board of $id shows no win', (game) => {
  const config = publicConfig(game);
  const { cells } = openingView(config);
  for (const { id, pays } of config.symbols) {
    const least = Math.min(...Object.keys(pays).map(Number));
    const runs = config.lines.map((rows) =>
      [...rows.map((row, col) => cells[col][row].symbol), ''].findIndex((each) => each !== id),
    );
    const most =
      config.pay === 'lines' ? Math.max(...runs) : cells.flat().filter(({ symbol }) => symbol === id).length;
    expect(most).toBeLessThan(least);
  }
});

test('an unknown event is named, not skipped', () => {
  const config = publicConfig(SHIPPED[0]);
  expect(() => reduce(openingView(config), { type: 'gamble' }, config)).toThrow('unknown event, "gamble"');
});
