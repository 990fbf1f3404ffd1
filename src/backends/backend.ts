import type { Round } from '../engine/events.ts';
import { messageOf } from '../engine/message-of.ts';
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
    | 'roundLost'
    | 'unknownResult'
    | 'takenOver'
    | 'adjusted'
    | 'cancelled'
    | 'unconfirmed'
    | 'tooSoon'
    | 'alreadyToppedUp'
    | 'modeDisabled'
    | 'badLink'
    | 'unknownRound'
    | 'walletJoined'
    | 'walletChanged';
  detail?: string;
  /** The spin that trying again must ask for. */
  retry?: { bet: number; mode: string };
}

/** A server's own words can be of any length. */
const MAX_DETAIL_LENGTH = 200;

/** A failure that the player is told of with a notice. */
export class NoticeError extends Error {
  readonly notice: Notice;

  constructor(kind: Notice['kind'], detail?: string) {
    super(detail ?? kind);
    this.notice = { kind, detail: detail?.slice(0, MAX_DETAIL_LENGTH) };
  }
}

export function noticeOf(error: unknown): Notice {
  if (error instanceof NoticeError) return error.notice;
  return { kind: 'failed', detail: messageOf(error) };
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
  hasOtherMath?: boolean;
}

/** Which wallet is in use, where we keep it ourselves. Its rounds can be opened again by their ids. */
export interface Wallet {
  /** Short, and no secret. */
  name: string;
  /** The server that holds it, if the browser does not. */
  host?: string;
  /** The other wallets that this device has played with, and the URL fragment that goes back to each. */
  others?: { name: string; handover: string }[];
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
  replayOnly?: Ticket;
  /** Where the server has its own way to write the currency. */
  currencyStyle?: CurrencyStyle;
  /** What the server turns off or insists on, by the names of the operator's switches. */
  switches?: Record<string, boolean | number | undefined>;
  /** Whether the words of gambling must be avoided. */
  social?: boolean;
  /** Whether a server deals. */
  remote?: boolean;
  /** False if reading the balance costs the server too much to be done each idle minute. */
  pollsBalance?: boolean;
  /** False if `topUp` is there but cannot be used. */
  canTopUp?: boolean;
  /** A URL fragment with which another device joins this session. */
  handover?: string;
  wallet?: Wallet;
  /** Milliseconds until the server will take a spin. */
  nextSpinIn?: number;
}

/** What a backend reports of its own accord. */
export interface BackendListener {
  balanceChanged(balance: number): void;
  notify(notice: Notice): void;
}

export type SpinReply =
  /** `earlier` marks a round that was asked for before, and whose reply had been lost. */
  | { ticket: Ticket; balance: number; earlier?: boolean }
  | { refused: Notice; balance: number; nextSpinIn?: number };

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
  /**
   * Reads the balance again, since it can change elsewhere, and reconnects if it must. It calls `balanceChanged`
   * whenever the server has answered, even with the same amount. It never rejects, and never stakes.
   */
  refresh?(): Promise<void>;
  /**
   * Finds out what became of a spin that got no answer: its round, or a refusal that says that it was not played.
   * It resolves with nothing if no spin is in doubt or the server still cannot say. It never rejects, and never stakes.
   */
  recover?(): Promise<SpinReply | undefined>;
  /** Whether closing or reloading the page just now could lose a stake or a win. */
  isUnsafeToLeave?(): boolean;
  /** Adds play money, and resolves with the new balance. */
  topUp?(): Promise<number>;
}
