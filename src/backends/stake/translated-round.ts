import { toStake } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../../stake/book-unit.ts';
import { ourMode } from '../../stake/modes.ts';
import { translate } from '../../stake/translate.ts';
import type { Ticket } from '../backend.ts';
import { roundOrProblem } from '../round-or-problem.ts';
import type { StakeRound } from './replies.ts';

export interface TranslatedRound {
  ticket: Ticket;
  /** For each of our events, the index of the book's. Bookmarks count in those. */
  sources: number[];
}

export function idOf(round: StakeRound | null | undefined): string | undefined {
  return (round?.betID ?? round?.roundID)?.toString();
}

export function isWin(round: StakeRound): boolean {
  return Boolean(round.payout || round.payoutMultiplier);
}

/** A win stays active until this page ends it, so an ended round can be a lost play only if it won nothing. */
export function isLossOf(round: StakeRound, { amount, mode }: { amount: number; mode: string }): boolean {
  const matches = (round.amount ?? amount) === amount && (round.mode ?? mode).toUpperCase() === mode;
  return matches && Boolean(round.state) && !isWin(round);
}

/**
 * Three scales meet here: `amount` and `payout` are millionths, `payoutMultiplier` is a multiple of the base bet,
 * and amounts in events are hundredths of it. A loss may have no payout at all.
 */
export function translateRound(
  round: StakeRound & { amount: number; mode: string },
  config: PublicConfig,
  givenCost?: number,
): TranslatedRound {
  const { amount: bet, state } = round;
  const mode = ourMode(config, round.mode);
  const cost = givenCost ?? mode?.cost ?? 1;
  const payout = round.payout ?? Math.round(bet * (round.payoutMultiplier ?? 0));
  let sources: number[] = [];
  const read = roundOrProblem(() => {
    const translation = translate(
      state ?? [],
      config,
      mode?.name ?? (cost > 1 ? 'buy' : 'base'),
      Math.round((payout * BOOK_UNIT) / bet),
    );
    ({ sources } = translation);
    return translation.round;
  });
  const time = Date.now();
  return {
    ticket: {
      id: idOf(round) ?? String(time),
      time,
      bet,
      stake: toStake(bet, cost),
      payout,
      round: read,
    },
    sources,
  };
}
