import type { EventOf } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { PaddedBoard } from './padded-board.ts';
import { nextOf, type SdkEvent, type SdkEventOf } from './sdk-events.ts';

// math-sdk counts respins with the events of free spins. Here they become hold and win's.

/** Such a book counts spins from its start, and has no wins but its prizes. */
export function isPrizeRespins({ foreign }: PublicConfig, book: readonly SdkEvent[]): boolean {
  const has = (wanted: SdkEvent['type']): boolean => book.some(({ type }) => type === wanted);
  const countsAtOnce = book[0]?.type === 'updateFreeSpin';
  return foreign?.prize !== undefined && countsAtOnce && !has('winInfo') && !has('freeSpinEnd');
}

/** The reveal at `index`, with the prizes that then stick. The next count in the book says how many respins are left. */
export function respinAt(
  book: readonly SdkEvent[],
  index: number,
  board: PaddedBoard,
  cap: number,
): EventOf<'respin'> {
  const { newPrizes = [] } = nextOf(book, index, 'newStickySymbols', ['reveal']) ?? {};
  const count = nextOf(book, index, 'updateFreeSpin', []);
  return {
    type: 'respin',
    coins: newPrizes.map((at) => ({
      ...board.place(at),
      coin: { kind: 'cash', value: Math.min(at.prize, cap) },
    })),
    left: Math.max(0, (count?.total ?? 0) - (count?.amount ?? 0)),
  };
}

/** `totalWin` is less than the sum of the prizes if that passes the cap. */
export function settled(
  { wins, totalWin }: SdkEventOf<'prizeWinInfo'>,
  board: PaddedBoard,
): EventOf<'settle'> {
  let sum = 0;
  const prizes = wins.map((at, index) => {
    sum = index === wins.length - 1 ? totalWin : Math.min(totalWin, sum + at.prize);
    return { ...board.place(at), amount: Math.min(at.prize, totalWin), factor: 1, spinWin: sum, total: sum };
  });
  return { type: 'settle', prizes };
}
