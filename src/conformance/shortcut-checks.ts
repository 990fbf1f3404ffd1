import { exactMeanWin, openingValuer } from '../analysis/sampling/mean-win.ts';
import type { Mechanic } from '../engine/config/mechanic.ts';
import type { Hooks } from '../engine/hooks.ts';
import { type Random, SeededRandom } from '../engine/random.ts';
import { openRound } from '../engine/round.ts';
import { newRoundState, type RoundState } from '../engine/round-state.ts';
import { playerOf, withParts } from './deals.ts';
import { eachDeal, expectSame, inPlace } from './failures.ts';
import type { Subject, TestGame } from './subject.ts';

/** For each round that is checked, this many base spins are played to compare two means. */
const SPINS_FOR_A_MEAN = 100;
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

/** Whichever means stand in for a base spin's win in this game must not differ from it but by chance. */
function checkMeans({ game: { id, math }, deals }: TestGame): void {
  const round = newRoundState(math, new SeededRandom(0));
  const standIn = inPlace(id, () => openingValuer(round, math, exactMeanWin(math)));
  const spins = deals.length * SPINS_FOR_A_MEAN;
  let [paid, sum, squares] = [0, 0, 0];
  for (let spin = 0; spin < spins; spin++) {
    openRound(round, 'base');
    const gap = standIn() - round.tally.payout;
    paid += round.tally.payout;
    sum += gap;
    squares += gap * gap;
  }
  if (Math.abs(sum) <= STANDARD_ERRORS * Math.sqrt(Math.max(0, squares - sum ** 2 / spins)) + 1e-6) return;
  const [played, promised] = [paid, paid + sum].map((total) => (total / spins).toFixed(2));
  throw new Error(
    `${id}: ${spins} base spins pay ${played} on average, and the shortcuts say ${promised}. See "spinWin", "meanWin" and "oneRowGame".`,
  );
}

export function checkShortcuts({ mechanic, games }: Subject): void {
  const { shortcuts } = mechanic;
  if (!shortcuts) return;
  for (const game of games) {
    checkAgainstPlainPlay(mechanic, game);
    if (shortcuts.noDraws) checkNoDraws(mechanic, game);
    if (shortcuts.spinWin === 'untouched') checkUntouched(mechanic, game);
    checkMeans(game);
  }
}
