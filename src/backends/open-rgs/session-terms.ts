import * as z from 'zod/mini';
import { fittedLadder } from '../../engine/bets.ts';
import { type Round, wire } from '../../engine/events.ts';
import { MONEY_UNIT, statedUnit, toStake, unitIn } from '../../engine/money.ts';
import type { PublicConfig, PublicMode } from '../../engine/public-config.ts';
import { typeOf } from '../../stake/sdk-events.ts';
import { translate } from '../../stake/translate.ts';
import type { Session, Ticket } from '../backend.ts';
import { roundOrProblem } from '../round-or-problem.ts';
import type { InitReply } from './frames.ts';

export interface PlayedRound {
  roundId: string;
  modeId: string;
  bet: number;
  ops: unknown[];
  /** Unknown until an open round is closed. */
  win?: number;
  free?: boolean;
}

/** What INIT offers, in our units and names. */
export interface SessionTerms {
  session: Omit<Session, 'balance'>;
  money(minor: number): number;
  /** The fields that ask for a round. */
  requestFields(bet: number, mode: string): { mode: string; betIndex: number };
  ticketOf(played: PlayedRound): Ticket;
}

const OTHER_NAMES = new Map([
  ['base', 'default'],
  ['buy', 'bonus'],
]);
const CODE_LENGTH = 8;

function kindOf(op: unknown): unknown {
  return typeof op === 'object' && op && 'kind' in op ? op.kind : undefined;
}

const unitOp = z.object({ kind: z.literal('unit'), unit: wire.unit });

/** The server appends an op of its own at its cap, and a finer unit comes first. The rest are our events, or those of a Stake book. */
function eventsOf(ops: readonly unknown[]): unknown[] {
  const events = ops.filter((op) => kindOf(op) !== 'max_win' && !unitOp.safeParse(op).success);
  const foreign = events.find((op) => typeOf(op) === undefined);
  if (foreign === undefined) return events;
  throw new Error(`The round has an op that is no event: ${JSON.stringify(foreign).slice(0, 60)}`);
}

function roundOf(
  ops: readonly unknown[],
  config: PublicConfig,
  mode: string,
  unit: number,
  paid?: number,
): Round {
  const round = { ...statedUnit(unit), ...translate(eventsOf(ops), config, mode, paid).round };
  if (!ops.some((op) => kindOf(op) === 'max_win')) return round;
  return {
    ...round,
    events: round.events.map((event) => (event.type === 'end' ? { ...event, capped: true } : event)),
  };
}

/** As the server rounds a win. */
function tiesToEven(value: number): number {
  return value % 1 === 0.5 ? 2 * Math.round(value / 2) : Math.round(value);
}

/**
 * The server marks neither its default mode nor its bonus, so a mode is known by its name, or else by its cost.
 * Where a cost could mean two modes the player might get the other, so neither is offered.
 */
function offeredModes(
  { modes: served }: InitReply,
  { modes, foreign }: PublicConfig,
): { id: string; mode: PublicMode }[] {
  const isOurs = (id: string): boolean => modes.some(({ name }) => name === id);
  const named = modes.map(
    ({ name }) =>
      served.find(({ id }) => id === name) ??
      served.find(
        ({ id }) => !isOurs(id) && (id === OTHER_NAMES.get(name) || id === foreign?.modes[name]?.name),
      ),
  );
  return modes.flatMap((mode, index) => {
    const alike = served.filter((each) => !named.includes(each) && each.stakeMultiplier === mode.cost);
    const rivals = modes.filter(({ cost }, other) => !named[other] && cost === mode.cost);
    const isSure = mode.name === 'base' || (alike.length === 1 && rivals.length === 1);
    const theirs = named[index] ?? (isSure ? alike[0] : undefined);
    return theirs ? [{ id: theirs.id, mode: { ...mode, cost: theirs.stakeMultiplier } }] : [];
  });
}

export function sessionTermsOf(init: InitReply, own: PublicConfig): SessionTerms {
  const { currency, currencyDecimals: decimals, allowedBets, defaultBetIndex } = init;
  const coin = MONEY_UNIT / 10 ** decimals;
  const money = (minor: number): number => Math.round(minor * coin);
  const offered = offeredModes(init, own);
  if (offered[0]?.mode.name !== 'base')
    throw new Error('The server has no mode named base or default, and none with a stake of 1.');
  const config = { ...own, modes: offered.map(({ mode }) => mode) };
  const bets = allowedBets.map(money);
  const ladder = {
    bets: bets.toSorted((a, b) => a - b),
    defaultBet: bets[defaultBetIndex] ?? Math.min(...bets),
  };

  return {
    money,
    session: {
      config,
      currency,
      currencyStyle: { before: '', after: currency && `\u00a0${currency.slice(0, CODE_LENGTH)}`, decimals },
      ...fittedLadder(ladder, unitIn(own), coin),
      remote: true,
      // Only INIT reads it, and each INIT opens a session with the operator's wallet.
      pollsBalance: false,
    },
    requestFields: (bet, name) => ({
      mode: offered.find(({ mode }) => mode.name === name)?.id ?? name,
      betIndex: bets.indexOf(bet),
    }),

    // `multiplier` is of the cost, not of the bet, and is noisy. Only `win` is used.
    ticketOf({ roundId: id, modeId, ops, win, free, ...played }) {
      const bet = money(played.bet);
      const cost = init.modes.find((mode) => mode.id === modeId)?.stakeMultiplier ?? 1;
      const name = offered.find((each) => each.id === modeId)?.mode.name ?? 'base';
      const unit = unitIn(unitOp.safeParse(ops[0]).data ?? {});
      const paid = win === undefined ? undefined : Math.round((win * unit) / played.bet);
      const round = roundOrProblem(() => roundOf(ops, config, name, unit, paid));
      const expected = 'payout' in round ? tiesToEven((round.payout / unit / cost) * (played.bet * cost)) : 0;
      return {
        id,
        time: Date.now(),
        bet,
        stake: free ? 0 : toStake(bet, cost),
        payout: money(win ?? expected),
        round,
      };
    },
  };
}
