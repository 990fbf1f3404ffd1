import * as z from 'zod/mini';
import {
  bank,
  defineRules,
  drawIndex,
  type EventsOf,
  type GameMath,
  type Hooks,
  positionsOf,
  queueFeature,
  type RoundState,
  type Scenario,
  toAmount,
  weightTable,
  wire,
} from '../../mechanic/rules.ts';
import type { PrizeEntry } from './schema.ts';
import { NAME, possiblePrizes, settingsOf } from './settings.ts';

const { whole, positions, running } = wire;

const kinds = { jackpot: z.optional(z.string()), feature: z.optional(z.string()), spins: z.optional(whole) };
const shownPrize = z.object({ amount: z.optional(whole), ...kinds });

export const events = () => ({
  /** `table` is every prize that could be dealt, so that an old round is shown as it was. */
  prizeStart: { cells: positions, bought: z.boolean(), table: z.array(shownPrize) },
  prizeDealt: { index: whole, ...running },
  prizeEnd: { win: whole },
});

const publicSchema = z.object({
  symbol: z.string(),
  count: whole,
  show: z.enum(['wheel', 'pick']),
  /** Amounts are in bets. */
  prizes: z.array(z.object({ amount: z.optional(wire.amount), ...kinds })),
});

export type ShownPrize = z.infer<typeof shownPrize>;

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    prize?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    /** One bit for each of the possible prizes that has been dealt. */
    prizesDealt: number;
  }
}

function withoutWeight({ weight: _, ...prize }: PrizeEntry): ShownPrize {
  return prize;
}

function start(round: RoundState, math: GameMath): Hooks {
  const { symbol: id, count } = settingsOf(math);
  const { tally, counts, scattersLeave } = round;
  const symbol = round.ids.indexOf(id);
  const prizes = possiblePrizes(math);
  const weights = weightTable(prizes.map(({ weight }) => weight));
  const table = prizes.map((prize) => ({
    ...withoutWeight(prize),
    ...(prize.amount && { amount: toAmount(prize.amount, round.unit) }),
  }));
  /** Where scatters leave: whether any board of this spin has shown enough. */
  let wasShown = false;

  const isShown = (): boolean => (counts[symbol] ?? 0) >= count;
  const scattersRead = (): void => {
    wasShown = isShown() || (wasShown && round.boardNumber > 0);
  };

  const play: NonNullable<Hooks['feature']>['play'] = (bought, { isTriggered }) => {
    const before = tally.payout;
    const index = drawIndex(weights, round.random);
    const prize = table[index];
    tally.prizesDealt |= 1 << index;
    round.ledger?.count('prizes', index);
    bank(round, prize?.amount ?? 0);
    if (prize?.feature) queueFeature(round, prize.feature, prize.spins);
    const win = tally.payout - before;
    round.events?.push(
      {
        type: 'prizeStart',
        cells: isTriggered && isShown() ? positionsOf(round, symbol) : [],
        bought,
        table: table.map((each) => ({ ...each })),
      },
      { type: 'prizeDealt', index, spinWin: win, total: tally.payout },
      { type: 'prizeEnd', win },
    );
  };

  return {
    feature: { isTriggered: scattersLeave ? () => wasShown : isShown, play },
    ...(scattersLeave && { scattersRead }),
  };
}

function scenarios(math: GameMath): Record<string, Scenario> {
  const prizes = possiblePrizes(math);
  const tests: [string, (prize: PrizeEntry) => unknown][] = [
    ['prize', () => true],
    ['prize-amount', ({ amount, jackpot }) => amount && !jackpot],
    ['prize-jackpot', ({ jackpot }) => jackpot],
    ['prize-feature', ({ feature }) => feature],
  ];
  return Object.fromEntries(
    tests.flatMap(([name, fits]): [string, Scenario][] => {
      const bits = prizes.reduce((sum, prize, index) => sum + (fits(prize) ? 1 << index : 0), 0);
      return bits === 0 ? [] : [[name, (round) => (round.prizesDealt & bits) !== 0]];
    }),
  );
}

function publicPartOf(math: GameMath): z.infer<typeof publicSchema> {
  const { symbol, count, show = 'wheel' } = settingsOf(math);
  return { symbol, count, show, prizes: possiblePrizes(math).map(withoutWeight) };
}

function anywhereCounts(math: GameMath): [string, number][] {
  const { symbol, count } = settingsOf(math);
  return [[symbol, count]];
}

export default defineRules({
  name: NAME,
  // After hold and win, and before the free spins that a prize may add to.
  order: 55,
  symbolRole: 'scatter',
  start,
  events,
  counters: ['prizesDealt'],
  scenarios,
  publicPart: { schema: publicSchema, of: publicPartOf },
  anywhereCounts,
  shortcuts: { leastCounts: anywhereCounts, countsOnly: true, noDraws: true, spinWin: 'untouched' },
});
