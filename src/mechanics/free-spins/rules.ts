import * as z from 'zod/mini';
import {
  defineRules,
  type EventsOf,
  GameError,
  type GameMath,
  type Hooks,
  NOT_RUNNING,
  playSpin,
  positionsOf,
  type RoundState,
  reelSetNamed,
  wire,
} from '../../mechanic/rules.ts';
import type { FreeSpinsMath } from './schema.ts';

const { whole, positions } = wire;

export const events = () => ({
  freeSpinsStart: { cells: positions, spins: whole, runningMultiplier: z.boolean() },
  freeSpin: { number: whole },
  retrigger: { cells: positions, added: whole, spins: whole },
  freeSpinsEnd: { win: whole },
});

const publicSchema = z.object({
  symbol: z.string(),
  count: whole,
  spins: whole,
  retrigger: z.optional(z.object({ count: whole, spins: whole })),
  running_multiplier: z.boolean(),
});

declare module '../../mechanic/rules.ts' {
  interface Events extends EventsOf<typeof events> {}
  interface PublicFeatures {
    free_spins?: z.infer<typeof publicSchema> | undefined;
  }
  interface Counters {
    freeSpins: number;
    retriggers: number;
  }
}

export const MOST_FREE_SPINS = 5_000;

export function settingsOf({ features }: Pick<GameMath, 'features'>): FreeSpinsMath {
  if (!features?.freeSpins) throw new Error('The game has no free spins.');
  return features.freeSpins;
}

function start(round: RoundState, math: GameMath): Hooks {
  const { symbol: id, count, spins: awarded, retrigger, runningMultiplier = false } = settingsOf(math);
  const { tally, counts } = round;
  const symbol = round.ids.indexOf(id);
  const reelSet = reelSetNamed(round, 'free');

  const play = (isBought: boolean): void => {
    const before = tally.payout;
    let spins = awarded;
    let number = 0;
    round.runningMultiplier = runningMultiplier ? 0 : NOT_RUNNING;
    round.events?.push({
      type: 'freeSpinsStart',
      cells: isBought ? [] : positionsOf(round, symbol),
      spins,
      runningMultiplier,
    });
    while (number < spins && !tally.capped) {
      if (++number > MOST_FREE_SPINS) {
        throw new GameError(
          `Free spins ran past ${MOST_FREE_SPINS} without an end. Put fewer ${id} on the free strips, or add fewer spins on a retrigger.`,
        );
      }
      tally.freeSpins++;
      round.events?.push({ type: 'freeSpin', number });
      const landed = playSpin(round, reelSet);
      if (landed && retrigger && !tally.capped && (counts[symbol] ?? 0) >= retrigger.count) {
        spins += retrigger.spins;
        tally.retriggers++;
        round.events?.push({
          type: 'retrigger',
          cells: positionsOf(round, symbol),
          added: retrigger.spins,
          spins,
        });
      }
    }
    round.ledger?.count('freeSpins', number);
    round.events?.push({ type: 'freeSpinsEnd', win: tally.payout - before });
  };

  return { feature: { isTriggered: () => (counts[symbol] ?? 0) >= count, play } };
}

function publicPartOf(math: GameMath): z.infer<typeof publicSchema> {
  const { symbol, count, spins, retrigger, runningMultiplier = false } = settingsOf(math);
  return { symbol, count, spins, ...(retrigger && { retrigger }), running_multiplier: runningMultiplier };
}

export default defineRules({
  name: 'freeSpins',
  order: 60,
  symbolRole: 'scatter',
  start,
  events,
  counters: ['freeSpins', 'retriggers'],
  scenarios: (math) => ({
    'free-spins': (round) => round.freeSpins > 0,
    ...(settingsOf(math).retrigger && { retrigger: (round) => round.retriggers > 0 }),
  }),
  publicPart: { schema: publicSchema, of: publicPartOf },
  shortcuts: {
    leastCounts(math) {
      const { symbol, count, retrigger } = settingsOf(math);
      return [[symbol, Math.min(count, retrigger?.count ?? count)]];
    },
    countsOnly: true,
    spinWin: 'untouched',
  },
});
