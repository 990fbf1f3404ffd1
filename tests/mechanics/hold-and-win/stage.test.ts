import { expect, test } from 'vitest';
import { findScenario, publicConfig, seededDealer } from '../../../src/engine/index.ts';
import { shotFor } from '../../../src/stage/shots/shot-for.ts';
import { shipped } from '../../support/client.ts';
import { painter, showingOf } from '../../support/easel.ts';
import { EMBER } from '../../support/games.ts';

const game = shipped(EMBER);
const config = publicConfig(game);

test('during respins the value held, the coins still needed and an acting coin’s factor are on screen', () => {
  const round = seededDealer(game, findScenario(game, 'multiplier'))();
  const acted = round.events.findIndex(({ kind }) => kind === 'multiplier');
  const shot = shotFor(config, showingOf(config, round), acted + 1);
  const [{ numbers, marks }, { win }] = [painter(game)(shot), shot];
  const coins = showingOf(config, round).views[acted + 1].holdAndWin.coins.flat().filter(Boolean);
  expect(win).toBeGreaterThanOrEqual(coins.reduce((sum, { value = 0 }) => sum + value, 0));
  expect(numbers.map(({ text }) => text)).toContain(`×${round.events[acted].power}`);
  expect(marks.map(({ texture }) => texture.phrase).join()).toMatch(
    /HELD.*\d+ COINS?,.*TO A (NEW ROW|FULL BOARD)/,
  );
});
