import type { Notice, Ticket } from '../backends/backend.ts';
import type { Round } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { View } from './view.ts';

export type { Notice };
export type Speed = 'normal' | 'turbo' | 'instant';
export type Dialog = 'help' | 'bets' | 'buy';

/** What the player chose, and expects to find again. */
export interface Settings {
  bet: number;
  speed: Speed;
}

/** A round being presented. */
export interface Showing {
  ticket: Ticket;
  round: Round;
  /** `views[i]` is the view before `round.events[i]`. */
  views: View[];
}

export interface GameState {
  /** `playing` with nothing `showing` means that the backend has not answered yet. */
  phase: 'loading' | 'idle' | 'playing';
  config: PublicConfig;
  currency: string;
  bets: number[];
  canTopUp: boolean;
  /** The settled balance. The player sees `shownBalance`. */
  balance: number;
  settings: Settings;
  showing: Showing | null;
  /** The event being presented. */
  cursor: number;
  /** The view before that event or, between rounds, the one that the last round left. */
  view: View;
  /** The bet that the view's amounts are hundredths of. */
  viewBet: number;
  /** Money won so far in the round on screen. */
  win: number;
  notices: Notice[];
  dialog: Dialog | null;
}

export interface GameActions {
  /** Leaves `loading`, once the stage can show things, and resumes any unfinished round. */
  start(): void;
  spin(mode?: string): Promise<void>;
  /** Moves to an event of the round on screen. Past the last one, the round is over. */
  seek(cursor: number): void;
  /** Moves on to the next spin of the round, or to its end. */
  skip(): void;
  /** Ends a round that cannot be presented. Its payout stands. */
  abandon(problem: string): void;
  change(settings: Partial<Settings>): void;
  stepBet(steps: number): void;
  topUp(): Promise<void>;
  openDialog(dialog: Dialog | null): void;
  dismiss(kind: Notice['kind']): void;
}

/** A win is settled at once, but stays out of the shown balance until it has been presented. */
export function shownBalance({ balance, showing }: GameState): number {
  return Math.max(0, balance - (showing?.ticket.payout ?? 0));
}

/** What a mode costs, in bets. */
export function costOf(config: PublicConfig, mode: string): number {
  return config.modes.find(({ name }) => name === mode)?.cost ?? 1;
}
