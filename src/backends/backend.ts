import type { Round } from '../engine/events.ts';
import type { CurrencyStyle } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';

/** Something the player should be told. The words for each kind are in `text/`. */
export interface Notice {
  kind:
    | 'tooLittleMoney'
    | 'notKept'
    | 'damagedSave'
    | 'newerSave'
    | 'unplayable'
    | 'failed'
    | 'offline'
    | 'unsettled'
    | 'malformed'
    | 'expired'
    | 'newSession'
    | 'mathChanged'
    | 'notForced'
    | 'signedOut'
    | 'limitReached'
    | 'wrongLocation'
    | 'maintenance'
    | 'notPlayed'
    | 'resultLost'
    | 'unknownResult'
    | 'takenOver'
    | 'adjusted';
  detail?: string;
  /** The spin that trying again must ask for. */
  retry?: { bet: number; mode: string };
}

/** A failure that has words of its own for the player. */
export class Trouble extends Error {
  readonly notice: Notice;

  constructor(kind: Notice['kind'], detail?: string) {
    super(detail ?? kind);
    this.notice = { kind, detail };
  }
}

export function noticeOf(error: unknown): Notice {
  if (error instanceof Trouble) return error.notice;
  return { kind: 'failed', detail: error instanceof Error ? error.message : String(error) };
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
  /** Set if other math dealt it and the backend still has that, so that it is replayed in a page of its own. */
  apart?: boolean;
}

export interface Session {
  config: PublicConfig;
  balance: number;
  currency: string;
  /** Rising. */
  bets: number[];
  defaultBet: number;
  /** Set if each visit starts at `defaultBet`, whatever the player last chose. */
  forgetsBet?: boolean;
  /** A round that the player has not seen to its end, and the event to go on from. */
  unfinished?: { ticket: Ticket; cursor: number };
  /** Set if the page is only to replay this round. */
  only?: Ticket;
  /** Where the server has its own way to write the currency. */
  currencyStyle?: CurrencyStyle;
  /** What the server turns off or insists on, by the names of the operator's switches. */
  switches?: Record<string, boolean | number | undefined>;
  /** Whether the words of gambling must be avoided. */
  social?: boolean;
  /** Whether a server deals. */
  remote?: boolean;
  /** False if `topUp` is there but cannot be used. */
  canTopUp?: boolean;
  /** A URL fragment with which another device joins this session. */
  handover?: string;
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
  /** Reads the balance again, since it can change elsewhere. It never rejects. */
  refresh?(): Promise<void>;
  /** Adds play money, and resolves with the new balance. */
  topUp?(): Promise<number>;
}
