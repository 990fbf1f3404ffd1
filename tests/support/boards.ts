import { createDealer } from '../../src/engine/index.ts';
import { gameOf, scripted, stripsOf } from './games.ts';

/**
 * Deals a round on strips that are written as rows, with every reel at its first stop.
 * The board is the first `rows` rows, and tumbles refill from the last row up. `free` are the free spins' strips.
 */
export function dealRows(math, base, { rows = base.length, free = undefined, draws = [] } = {}) {
  const strips = stripsOf(...base);
  const board = { reels: strips.length, rows };
  const game = gameOf(
    { board, cap: 100_000, pay: 'lines', credits: 1, ...math },
    strips,
    free && stripsOf(...free),
  );
  return createDealer(game, scripted(...strips.map(() => 0), ...draws))();
}

export function eventsOfType({ events }, wanted) {
  return events.filter(({ type }) => type === wanted);
}

/** Each win as "symbol on reels pays bets", with the reels counted from 1. */
export function winsOf(round) {
  return eventsOfType(round, 'wins')
    .flatMap(({ wins }) => wins)
    .map(
      ({ symbol, cells, amount }) =>
        `${symbol} on ${cells.map(({ col }) => col + 1).join('')} pays ${amount / (round.unit ?? 100)}`,
    );
}
