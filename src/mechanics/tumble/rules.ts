import * as z from 'zod/mini';
import {
  type CellSchema,
  defineRules,
  type EventsOf,
  GameError,
  isWinner,
  positionsWhere,
  type RoundState,
  replaceWinners,
  shownColumn,
  wire,
} from '../../mechanic/rules.ts';

export const events = (cell: CellSchema) => ({
  tumble: { removed: wire.positions, added: z.array(z.array(cell)) },
});

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface Counters {
    tumbles: number;
  }
}

export const MOST_TUMBLES = 50_000;
export const TOO_MANY_TUMBLES = `A round tumbled ${MOST_TUMBLES} times without an end. Space like symbols further apart on the strips, or lower the cap.`;
const CHAIN = 3;

function tumble(round: RoundState): boolean {
  if (++round.tally.tumbles > MOST_TUMBLES) throw new GameError(TOO_MANY_TUMBLES);
  if (round.events === null) replaceWinners(round);
  else recordTumble(round);
  return true;
}

function recordTumble(round: RoundState): void {
  const removed = positionsWhere(round, (cell) => isWinner(round, cell));
  replaceWinners(round);
  const added = Array.from(round.stops, (_, col) =>
    shownColumn(round, col, removed.filter((at) => at.col === col).length),
  );
  round.events?.push({ type: 'tumble', removed, added });
}

export default defineRules({
  name: 'tumble',
  order: 20,
  start: (round) => ({
    nextBoard: () => tumble(round),
    boardSpent() {
      if (round.spinWin > 0)
        round.ledger?.count(round.tally.feature ? 'featureChains' : 'baseChains', round.boardNumber);
    },
  }),
  events,
  counters: ['tumbles'],
  scenarios: () => ({ 'tumble-chain': (round) => round.tumbles >= CHAIN && !round.feature }),
  shortcuts: { leastCounts: () => [], countsOnly: true, noDraws: true, spinWin: 'adds' },
});
