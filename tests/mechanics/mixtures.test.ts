import { expect, test } from 'vitest';
import { checkCap } from '../../src/conformance/cap-check.ts';
import { dealerOf, dealsOf } from '../../src/conformance/deals.ts';
import { checkWords } from '../../src/conformance/help-checks.ts';
import { checkRecording, checkRepeatable, checkWire } from '../../src/conformance/round-checks.ts';
import { checkShortcuts } from '../../src/conformance/shortcut-checks.ts';
import { checkSeeking, checkShotEnds } from '../../src/conformance/shot-checks.ts';
import { mechanicsOf } from '../../src/engine/config/mechanic.ts';
import { GameError, publicConfig } from '../../src/engine/index.ts';
import { registeredClient } from '../../src/mechanic/client/registry.ts';
import * as builtIn from '../../src/mechanics/built-in.ts';
import { mixedGame } from './mixed-games.ts';

// MIXTURES=FIRST,COUNT tries other seeds.
const [FIRST, COUNT] = (process.env.MIXTURES ?? '0,60').split(',').map(Number);
const ROUNDS = 20;
const CHECKS = [
  checkRepeatable,
  checkRecording,
  checkShortcuts,
  checkWire,
  checkCap,
  checkShotEnds,
  checkSeeking,
  checkWords,
];

/** These have a special symbol that spreads over held wilds, and over spots; and scatter pays beside a collector. */
const RARE = [136, 173, 189];
const seeds = new Set([...Array.from({ length: COUNT }, (_, index) => FIRST + index), ...RARE]);

const mixtures = [...seeds].map((seed) => {
  const { names, load } = mixedGame(seed);
  const title = `${seed}: ${names.join(', ')}`;
  try {
    return { title, game: load() };
  } catch (refusal) {
    return { title, refusal };
  }
});
const accepted = mixtures.filter(({ game }) => game);

test('many mixtures are accepted, and between them have every mechanic', () => {
  expect(accepted.length).toBeGreaterThan(COUNT / 3);
  const used = new Set(accepted.flatMap(({ game }) => mechanicsOf(game.math).map(({ name }) => name)));
  expect([...used].sort()).toEqual(Object.keys(builtIn).sort());
});

test('the others are refused with a place and a reason', () => {
  const refusals = mixtures.flatMap(({ refusal }) => refusal ?? []);
  expect(refusals.length).toBeGreaterThan(0);
  for (const refusal of refusals) {
    expect(refusal).toBeInstanceOf(GameError);
    expect(refusal.message).toMatch(/^(math\.yaml|reels\/\w+\.csv).*: \S+ \S+ \S+/);
  }
});

/** The running amounts are the engine's own sums. This adds up the single wins instead. */
function expectWinsToAddUp({ events }) {
  let spinWin = 0;
  for (const event of events) {
    if (event.type === 'board') spinWin = 0;
    if (event.type === 'wins')
      expect(event.wins.reduce((sum, win) => sum + win.amount, spinWin)).toBe(event.spinWin);
    spinWin = event.spinWin ?? spinWin;
  }
}

test.each(accepted.map(({ title, game }) => [title, game]))('%s', async (_title, game) => {
  const deals = dealsOf(game, ROUNDS);
  const mechanic = mechanicsOf(game.math).find(({ evaluator }) => evaluator);
  const subject = {
    mechanic,
    client: registeredClient(mechanic.name),
    games: [{ game, config: publicConfig(game), deals }],
    secret: [],
  };
  for (const check of CHECKS) await check(subject);
  for (const round of deals.map(dealerOf(game))) expectWinsToAddUp(round);
});
