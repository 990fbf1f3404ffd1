import { hasAlgebra, whyNotExact } from '../analysis/exact/methods.ts';
import { meansSolver } from '../analysis/exact/solve.ts';
import { playedRound } from '../analysis/quick/played-round.ts';
import { splitRound } from '../analysis/quick/split-round.ts';
import { exactMeanWin } from '../analysis/sampling/mean-win.ts';
import { LIMITS } from '../engine/config/limits.ts';
import type { Mechanic } from '../engine/config/mechanic.ts';
import type { Hooks } from '../engine/hooks.ts';
import { modesOf } from '../engine/modes.ts';
import { type Random, SeededRandom } from '../engine/random.ts';
import { openRound, playRound } from '../engine/round.ts';
import { newRoundState, type RoundState } from '../engine/round-state.ts';
import { playerOf, withParts } from './deals.ts';
import { eachDeal, expectSame, inPlace } from './failures.ts';
import type { Subject, TestGame } from './subject.ts';

/** For each round that is checked, this many are played to compare two means. */
const PLAYS_FOR_A_MEAN = 100;
const STANDARD_ERRORS = 5;

/** `leastCounts` and `countsOnly`. A game takes neither once one of its mechanics offers none. */
function checkAgainstPlainPlay(mechanic: Mechanic, { game, deals }: TestGame): void {
  for (const isRecorded of [false, true]) {
    const quick = playerOf(game.math, isRecorded);
    const plain = withParts(mechanic, { shortcuts: {} }, () => playerOf(game.math, isRecorded));
    eachDeal(game, deals, (deal) =>
      expectSame(
        quick(deal),
        plain(deal),
        'with its shortcuts and without',
        'It acts below its "leastCounts", or reads the board although it is "countsOnly".',
      ),
    );
  }
}

/** The same hooks, with `watch` round each call that comes within a spin. */
function watched(hooks: Hooks, watch: <Result>(name: string, call: () => Result) => Result): Hooks {
  const own = Object.entries(hooks).flatMap(([name, hook]) =>
    typeof hook === 'function' && name !== 'featureOpened'
      ? [[name, (...parts: unknown[]) => watch(name, () => hook(...parts))]]
      : [],
  );
  const valuedSymbols = hooks.valuedSymbols?.map((each) => ({
    ...each,
    draw: () => watch('draw', each.draw),
  }));
  return { ...hooks, ...Object.fromEntries(own), valuedSymbols };
}

function checkNoDraws(mechanic: Mechanic, { game, deals }: TestGame): void {
  const start: Mechanic['start'] = (round, math) => {
    const { noDraws } = mechanic.shortcuts ?? {};
    if (!(typeof noDraws === 'function' ? noDraws(math) : noDraws)) return mechanic.start(round, math);
    let draws = 0;
    const random: Random = {
      below(bound) {
        draws++;
        return round.random.below(bound);
      },
    };
    const counting = new Proxy(round, {
      get: (target, key) => (key === 'random' ? random : Reflect.get(target, key)),
    });
    return watched(mechanic.start(counting, math), (name, call) => {
      const before = draws;
      const result = call();
      if (draws === before) return result;
      throw new Error(`it promises "noDraws", and its "${name}" drew a random number.`);
    });
  };
  eachDeal(
    game,
    deals,
    withParts(mechanic, { start }, () => playerOf(game.math, false)),
  );
}

/** The same hooks, which fail if one of them changes the win or the symbols. */
function leavingWinAlone(round: RoundState, hooks: Hooks): Hooks {
  const state = (): string =>
    [round.spinWin, round.tally.payout, round.stops, round.heights, round.board].join();
  return watched(hooks, (name, call) => {
    const before = state();
    const result = call();
    const pays = (name === 'findWins' && result !== 0) || (name === 'winFactor' && result !== 1);
    if (state() === before && !pays) return result;
    throw new Error(
      `it promises that the win is "untouched", and its "${name}" changed the win or the board.`,
    );
  });
}

function checkUntouched(mechanic: Mechanic, { game, deals }: TestGame): void {
  const random = new SeededRandom(0);
  const start: Mechanic['start'] = (round, math) => leavingWinAlone(round, mechanic.start(round, math));
  const round = withParts(mechanic, { start }, () => newRoundState(game.math, random));
  eachDeal(game, deals, ({ seed, mode }) => {
    random.reseed(seed);
    openRound(round, mode);
  });
}

/** Plays many times, and fails if what is promised differs from what is paid by more than chance explains. */
function expectSameMean(
  { game, deals }: TestGame,
  play: () => [paid: number, promised: number],
  remedy: string,
): void {
  const times = deals.length * PLAYS_FOR_A_MEAN;
  let [paidSum, gapSum, squares] = [0, 0, 0];
  for (let time = 0; time < times; time++) {
    const [paid, promised] = play();
    paidSum += paid;
    gapSum += promised - paid;
    squares += (promised - paid) ** 2;
  }
  if (Math.abs(gapSum) <= STANDARD_ERRORS * Math.sqrt(Math.max(0, squares - gapSum ** 2 / times)) + 1e-6)
    return;
  const [played, promised] = [paidSum, paidSum + gapSum].map((sum) => (sum / times).toFixed(2));
  throw new Error(
    `${game.id}: ${times} plays pay ${played} on average, and the shortcuts say ${promised}. ${remedy}`,
  );
}

/** The means that stand in for a base spin's win when the game is sampled. */
function checkMeans(each: TestGame): void {
  const { id, math } = each.game;
  const round = inPlace(id, () => playedRound(math, 'base', new SeededRandom(0)));
  const known = inPlace(id, () => exactMeanWin(math));
  const play = (): [number, number] => {
    round.open();
    return [round.tally.payout, known === undefined ? round.meanPayout() : known - round.cut()];
  };
  expectSameMean(each, play, 'See "spinWin", "meanWin" and "algebra".');
}

/** `countRules` and `quickPlay`: each round draws and pays as in play, and its luck has a mean of 0. */
function checkQuickRounds(each: TestGame): void {
  const { game, deals } = each;
  const random = new SeededRandom(0);
  const plain = playerOf(game.math, false);
  for (const { mode, feature } of modesOf(game.math)) {
    const quick = inPlace(game.id, () => splitRound(game.math, mode, random));
    const ofMode = deals.filter((deal) => deal.mode === mode);
    eachDeal(game, ofMode, (deal) => {
      random.reseed(deal.seed);
      if (quick.open()) quick.finish();
      const { tally, nextDraw } = plain(deal);
      expectSame(
        { payout: quick.tally.payout, feature: quick.tally.feature, nextDraw: random.below(2 ** 32) },
        { payout: tally.payout, feature: tally.feature, nextDraw },
        'played quickly and in full',
        'See "countRules" and "quickPlay".',
      );
    });
    const play = (): [number, number] => {
      const luck = quick.open() ? quick.finishWithLuck() : 0;
      return [quick.tally.payout, quick.tally.payout - luck];
    };
    if (feature)
      expectSameMean({ ...each, deals: ofMode }, play, 'The luck of "quickPlay" must have a mean of 0.');
  }
}

/** The algebra's mean knows no cap, so the rounds are played under the highest. */
function checkAlgebra(each: TestGame): void {
  const math = { ...each.game.math, cap: LIMITS.multiple };
  if (!hasAlgebra(math) || whyNotExact(math)) return;
  const round = newRoundState(math, new SeededRandom(0));
  const mean = inPlace(each.game.id, () => meansSolver(math)(math.reels, 'base').rtp) * round.unit;
  expectSameMean(each, () => [playRound(round, 'base').payout, mean], 'See "algebra".');
}

export function checkShortcuts({ mechanic, games }: Subject): void {
  const { shortcuts } = mechanic;
  for (const game of games) {
    if (mechanic.algebra) checkAlgebra(game);
    if (mechanic.countRules ?? mechanic.quickPlay) checkQuickRounds(game);
    if (!shortcuts) continue;
    checkAgainstPlainPlay(mechanic, game);
    if (shortcuts.noDraws) checkNoDraws(mechanic, game);
    if (shortcuts.spinWin === 'untouched') checkUntouched(mechanic, game);
    checkMeans(game);
  }
}
