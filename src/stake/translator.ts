import type { EventOf, Position, RoundEvent } from '../engine/events.ts';
import { toAmount } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { BOOK_UNIT } from './book-unit.ts';
import { expansionOf, heldOn, paysAsLanded } from './expanding-wilds.ts';
import { capOf } from './modes.ts';
import { PaddedBoard } from './padded-board.ts';
import { isPrizeRespins, respinAt, settled } from './prize-respins.ts';
import { nextOf, type SdkEvent, type SdkEventOf } from './sdk-events.ts';
import { translatedWin } from './translated-win.ts';

/** Follows one book, and gives our events for each of its own that shows something. */
export class Translator {
  private readonly book: readonly SdkEvent[];
  private readonly board: PaddedBoard;
  private readonly isRespins: boolean;
  private cap: number;
  /** The round's win before this spin. */
  private banked = 0;
  private spinWin = 0;
  /** Wilds that have landed, and cover their reels once this spin is over. */
  private expanding: EventOf<'wildsExpand'>[] = [];
  private free: { number: number; spins: number; multiplier: number; bankedBefore: number } | undefined;

  constructor(config: PublicConfig, book: readonly SdkEvent[], mode: string) {
    this.book = book;
    this.board = new PaddedBoard(config);
    this.isRespins = isPrizeRespins(config, book);
    this.cap = toAmount(capOf(config, mode), BOOK_UNIT);
  }

  next(event: SdkEvent, index: number): RoundEvent[] {
    return (this.isRespins && this.ofRespins(event, index)) || this.ofSpins(event, index);
  }

  private ofRespins(event: SdkEvent, index: number): RoundEvent[] | undefined {
    switch (event.type) {
      case 'updateFreeSpin':
        return index > 0 ? [] : [{ type: 'respinsStart', coins: [], respins: spinsOf(event), bought: true }];
      case 'reveal':
        this.board.land(event.board);
        return [respinAt(this.book, index, this.board, this.cap)];
      case 'newStickySymbols':
        return [];
      case 'prizeWinInfo':
        this.spinWin += event.totalWin;
        return [settled(event, this.board)];
      case 'finalWin':
        return [{ type: 'respinsEnd', win: this.running.total }, this.end(event)];
      default:
        return undefined;
    }
  }

  private ofSpins(event: SdkEvent, index: number): RoundEvent[] {
    const { board, free } = this;
    switch (event.type) {
      case 'reveal': {
        const landed = this.reveal(event);
        this.expanding = [];
        return [...heldOn(landed, this.book, index), landed];
      }
      case 'winInfo':
        return this.capped ? [] : [this.wins(event, index)];
      case 'tumbleBoard':
        return [board.tumble(event)];
      case 'newExpandingWilds':
        if (event.newWilds.length > 0) this.expanding.push(expansionOf(event, board));
        return paysAsLanded(this.book, index, board) ? [] : this.expanding.splice(0);
      case 'boardMultiplierInfo': {
        if (this.capped) return [];
        this.spinWin = event.winInfo.totalWin;
        const cells = board.visible(event.multInfo.positions);
        return [{ type: 'multiply', cells, factor: event.winInfo.boardMult, ...this.running }];
      }
      case 'updateGlobalMult':
        if (!free || event.globalMult === free.multiplier) return [];
        free.multiplier = event.globalMult;
        return [{ type: 'charge', cells: [], multiplier: event.globalMult }];
      case 'freeSpinTrigger':
        return [this.startFreeSpins(event.totalFs, board.visible(event.positions), index)];
      case 'updateFreeSpin':
        // The book's own counter starts at 1 in one kind of game and at 0 in another.
        if (free) return [...this.expanding.splice(0), { type: 'freeSpin', number: ++free.number }];
        return [this.startFreeSpins(spinsOf(event), [], index), ...this.ofSpins(event, index)];
      case 'freeSpinRetrigger': {
        if (!free) throw new Error('comes outside free spins');
        const added = Math.max(0, event.totalFs - free.spins);
        free.spins = event.totalFs;
        return [{ type: 'retrigger', cells: board.visible(event.positions), added, spins: event.totalFs }];
      }
      case 'freeSpinEnd':
        return this.endFreeSpins();
      case 'newStickySymbols':
      case 'prizeWinInfo':
        throw new Error(
          'can be presented only in a round of nothing but respins, of a game with a prize symbol',
        );
      case 'setTotalWin':
        this.banked = event.amount;
        this.spinWin = 0;
        return [];
      case 'wincap':
        this.cap = event.amount;
        return [];
      case 'finalWin':
        return [this.end(event)];
      default:
        return [];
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
  private wins({ wins, totalWin }: SdkEventOf<'winInfo'>, index: number): EventOf<'wins'> {
    const grid = nextOf(this.book, index, 'updateGrid', ['winInfo', 'reveal'])?.gridMultipliers;
    this.spinWin += totalWin;
    return {
      type: 'wins',
      wins: wins.map((win) => translatedWin(win, this.board.visible(win.positions), grid)),
      ...this.running,
    };
  }

  private startFreeSpins(spins: number, cells: Position[], index: number): EventOf<'freeSpinsStart'> {
    this.expanding = [];
    this.free = { number: 0, spins, multiplier: 0, bankedBefore: this.running.total };
    const runningMultiplier = nextOf(this.book, index, 'updateGlobalMult', ['freeSpinEnd']) !== undefined;
    return { type: 'freeSpinsStart', cells, spins, runningMultiplier };
  }

  /** The book's own amount can be 1 too low. */
  private endFreeSpins(): RoundEvent[] {
    const { free } = this;
    this.free = undefined;
    return free ? [{ type: 'freeSpinsEnd', win: Math.max(0, this.running.total - free.bankedBefore) }] : [];
  }

  private end({ amount }: SdkEventOf<'finalWin'>): EventOf<'end'> {
    return { type: 'end', payout: amount, capped: amount >= this.cap };
  }
}

function spinsOf({ total }: SdkEventOf<'updateFreeSpin'>): number {
  if (!total) throw new Error('has no valid "total"');
  return total;
}
