import type { EventOf, RoundEvent } from '../engine/events.ts';
import { toAmount } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { BOOK_UNIT } from './book-unit.ts';
import { PaddedBoard } from './padded-board.ts';
import type { SdkEvent, SdkEventOf } from './sdk-events.ts';

/** Follows one book, and gives our event for each of its own that shows something. */
export class Translator {
  private readonly config: PublicConfig;
  private readonly board: PaddedBoard;
  private cap: number;
  /** The round's win before this spin. */
  private banked = 0;
  private spinWin = 0;
  private free = { number: 0, spins: 0, multiplier: 0, bankedBefore: 0 };

  constructor(config: PublicConfig) {
    this.config = config;
    this.board = new PaddedBoard(config);
    this.cap = toAmount(config.max_win, BOOK_UNIT);
  }

  next(event: SdkEvent): RoundEvent | undefined {
    const { board, free } = this;
    switch (event.type) {
      case 'reveal':
        return this.reveal(event);
      case 'winInfo':
        return this.capped ? undefined : this.wins(event);
      case 'tumbleBoard':
        return board.tumble(event);
      case 'boardMultiplierInfo': {
        if (this.capped) return undefined;
        this.spinWin = event.winInfo.totalWin;
        return {
          type: 'multiply',
          cells: board.visible(event.multInfo.positions),
          factor: event.winInfo.boardMult,
          ...this.running,
        };
      }
      case 'updateGlobalMult':
        if (event.globalMult === free.multiplier || free.spins === 0) return undefined;
        free.multiplier = event.globalMult;
        return { type: 'charge', cells: [], multiplier: event.globalMult };
      case 'freeSpinTrigger':
        this.free = { number: 0, spins: event.totalFs, multiplier: 0, bankedBefore: this.running.total };
        return {
          type: 'freeSpinsStart',
          cells: board.visible(event.positions),
          spins: event.totalFs,
          runningMultiplier: this.config.features.tumble,
        };
      case 'updateFreeSpin':
        // The book's own counter starts at 1 in one kind of game and at 0 in the other.
        return { type: 'freeSpin', number: ++free.number };
      case 'freeSpinRetrigger': {
        const added = Math.max(0, event.totalFs - free.spins);
        free.spins = event.totalFs;
        return { type: 'retrigger', cells: board.visible(event.positions), added, spins: event.totalFs };
      }
      case 'freeSpinEnd':
        // The book's own amount can be 1 too low.
        free.spins = 0;
        return { type: 'freeSpinsEnd', win: Math.max(0, this.running.total - free.bankedBefore) };
      case 'setTotalWin':
        this.banked = event.amount;
        this.spinWin = 0;
        return undefined;
      case 'wincap':
        this.cap = event.amount;
        return undefined;
      case 'finalWin':
        return { type: 'end', payout: event.amount, capped: event.amount >= this.cap };
      default:
        return undefined;
    }
  }

  /** A book plays on after the cap, and not always with a `wincap`. Its wins from then on pay nothing. */
  private get capped(): boolean {
    return this.banked + this.spinWin >= this.cap;
  }

  private get running(): { spinWin: number; total: number } {
    return { spinWin: this.spinWin, total: Math.min(this.cap, this.banked + this.spinWin) };
  }

  private reveal({ board, paddingPositions, anticipation }: SdkEventOf<'reveal'>): EventOf<'board'> {
    const teases = (anticipation ?? []).flatMap((order, reel) => (order > 0 ? [reel] : []));
    this.banked = this.running.total;
    this.spinWin = 0;
    return {
      type: 'board',
      cells: this.board.land(board),
      stops: paddingPositions ?? board.map(() => 0),
      teases,
    };
  }

  /** The spin's win rises by `totalWin`, which near the cap is not the sum of the wins. */
  private wins({ wins, totalWin }: SdkEventOf<'winInfo'>): EventOf<'wins'> {
    this.spinWin += totalWin;
    return {
      type: 'wins',
      wins: wins.map(({ symbol, win: amount, positions, meta }) => {
        const common = { symbol, cells: this.board.visible(positions), amount };
        return meta?.lineIndex
          ? { type: 'line', ...common, line: meta.lineIndex - 1 }
          : { type: 'anywhere', ...common };
      }),
      ...this.running,
    };
  }
}
