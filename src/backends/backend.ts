import type { Round } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';

/** Something the player should be told. The words for each kind are in `text/`. */
export interface Notice {
  kind: 'tooLittleMoney' | 'notKept' | 'damagedSave' | 'newerSave' | 'unplayable' | 'failed';
  detail?: string;
}

/** A round that is already settled: its stake is taken and its payout is in the balance. */
export interface Ticket {
  id: string;
  /** When it was dealt, in milliseconds since 1970. */
  time: number;
  /** All three are money. `stake` is the bet times the mode's cost. */
  bet: number;
  stake: number;
  payout: number;
  /** The round, or why it cannot be presented. */
  round: Round | { problem: string };
}

export interface Session {
  config: PublicConfig;
  balance: number;
  currency: string;
  /** Rising. */
  bets: number[];
  defaultBet: number;
  /** A round that the player has not seen to its end, and the event to go on from. */
  unfinished?: { ticket: Ticket; cursor: number };
}

/** What a backend reports of its own accord. */
export interface BackendListener {
  balanceChanged(balance: number): void;
  notify(notice: Notice): void;
}

export type SpinReply = { ticket: Ticket; balance: number } | { refused: Notice; balance: number };

/** Where rounds and money come from. The store knows nothing else about it. */
export interface Backend {
  open(listener: BackendListener): Promise<Session>;
  /** Resolves only once the round is settled and stored. */
  spin(bet: number, mode: string): Promise<SpinReply>;
  /** Notes how far a round has been shown. Moves no money. */
  bookmark(ticketId: string, cursor: number): Promise<void>;
  /** Notes that a round has been shown to its end. Moves no money. */
  markShown(ticketId: string): Promise<void>;
  /** This game's last rounds, newest first. */
  history(): Promise<Ticket[]>;
  /** Adds play money, and resolves with the new balance. */
  topUp?(): Promise<number>;
}
