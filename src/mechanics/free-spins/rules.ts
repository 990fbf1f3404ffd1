import * as z from 'zod/mini';
import {
  defineRules,
  type EventsOf,
  type FeatureStart,
  type FieldsOf,
  GameError,
  type GameMath,
  type Hooks,
  NOT_RUNNING,
  openFeature,
  type Position,
  playRespin,
  playSpin,
  positionsOf,
  type RoundState,
  reelSetNamed,
  wire,
} from '../../mechanic/rules.ts';
import {
  type Award,
  awardsOf,
  freeSpinFactor,
  MOST_FREE_SPINS,
  settingsOf,
  spinsByCount,
  tooManySpins,
  usualSpins,
} from './settings.ts';

const { whole, positions } = wire;

export const events = () => ({
  freeSpinsStart: { cells: positions, spins: whole, runningMultiplier: z.boolean() },
  freeSpin: { number: whole },
  retrigger: { cells: positions, added: whole, spins: whole },
  freeSpinsEnd: { win: whole },
  /** Scatters that leave have added to the spins that this spin will start or add. `spins` is its sum so far. */
  spinsWon: { cells: positions, added: whole, spins: whole },
});

/** `count` and `spins` are the least award. `spins_by_count` has all of them, where there is more than one. */
const awardFields = { count: whole, spins: whole, spins_by_count: z.optional(wire.pays) };

const publicSchema = z.object({
  symbol: z.optional(z.string()),
  ...awardFields,
  /** Left out where no count of scatters starts them. */
  count: z.optional(whole),
  retrigger: z.optional(z.object(awardFields)),
  running_multiplier: z.boolean(),
  multiplier: z.optional(whole),
  /** By symbol, the count from which its wins escape the multiplier. */
  unmultiplied: z.optional(z.record(z.string(), whole)),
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

const NAME = 'freeSpins';

function start(round: RoundState, math: GameMath): Hooks {
  const settings = settingsOf(math);
  const { symbol: id = '', runningMultiplier = false } = settings;
  const { tally, counts, scattersLeave } = round;
  const symbol = round.ids.indexOf(id);
  const reelSet = reelSetNamed(round, 'free');
  const [starting, adding] = [spinsByCount(settings, math), spinsByCount(settings.retrigger, math)];
  const usual = usualSpins(settings);
  const factor = freeSpinFactor(math);
  /** What scatters that leave have won in this spin. */
  let gathered = 0;
  /** What the base spin won. */
  let triggered = 0;
  /** What other mechanics have added in this spin. */
  let given = 0;

  const onBoard = (): number => (round.feature === NAME ? adding : starting)[counts[symbol] ?? 0] ?? 0;
  const won = (table: readonly number[]): number =>
    scattersLeave ? gathered : (table[counts[symbol] ?? 0] ?? 0);
  const shown = (): Position[] => (scattersLeave ? [] : positionsOf(round, symbol));

  const countAward = (): void =>
    round.ledger?.count(round.feature === NAME ? 'addingScatters' : 'startingScatters', counts[symbol] ?? 0);

  const scattersRead = (): void => {
    const added = onBoard();
    gathered = (round.boardNumber > 0 ? gathered : 0) + added;
    if (added === 0) return;
    countAward();
    round.winningSymbols |= 1 << symbol;
    round.events?.push({ type: 'spinsWon', cells: positionsOf(round, symbol), added, spins: gathered });
  };

  const play = (_: boolean, start: Readonly<FeatureStart>): void => {
    const before = tally.payout;
    let spins = (start.isTriggered ? triggered : 0) + (start.isAwarded ? usual : 0) + start.spins;
    let number = 0;
    given = 0;
    round.runningMultiplier = runningMultiplier ? 0 : NOT_RUNNING;
    round.events?.push({
      type: 'freeSpinsStart',
      cells: start.isTriggered ? shown() : [],
      spins,
      runningMultiplier,
    });
    openFeature(round);
    while (number < spins && !tally.capped) {
      if (++number > MOST_FREE_SPINS) throw new GameError(tooManySpins(settings));
      tally.freeSpins++;
      round.events?.push({ type: 'freeSpin', number });
      if (!playSpin(round, reelSet)) continue;
      let respin = 0;
      do {
        const added = tally.capped ? 0 : won(adding);
        if (added > 0) {
          spins += added;
          tally.retriggers++;
          if (!scattersLeave) countAward();
          round.events?.push({ type: 'retrigger', cells: shown(), added, spins });
        }
        if (given > 0 && !tally.capped) {
          spins += given;
          round.events?.push({ type: 'retrigger', cells: [], added: given, spins });
        }
        given = 0;
      } while (playRespin(round, ++respin));
    }
    round.ledger?.count('freeSpins', number);
    round.events?.push({ type: 'freeSpinsEnd', win: tally.payout - before });
  };

  const addSpins = (spins: number): void => {
    given += spins;
  };

  const isTriggered = (): boolean => {
    triggered = won(starting);
    if (triggered > 0 && !scattersLeave) countAward();
    return triggered > 0;
  };

  return {
    feature: { isTriggered, play, addSpins, spinsWon: () => won(round.feature === NAME ? adding : starting) },
    ...(scattersLeave && { scattersRead }),
    ...(factor && { winFactor: (...win) => (round.feature === NAME ? factor(...win) : 1) }),
  };
}

function publicAward(award: Award): FieldsOf<typeof awardFields> {
  const awards = awardsOf(award);
  const [count = 0, spins = 0] = awards[0] ?? [];
  return { count, spins, ...(awards.length > 1 && { spins_by_count: Object.fromEntries(awards) }) };
}

function publicPartOf(math: GameMath): z.infer<typeof publicSchema> {
  const settings = settingsOf(math);
  const { symbol, retrigger, runningMultiplier = false, multiplier, unmultiplied } = settings;
  return {
    ...(symbol !== undefined && { symbol }),
    ...(awardsOf(settings).length > 0 ? publicAward(settings) : { spins: usualSpins(settings) }),
    ...(retrigger && { retrigger: publicAward(retrigger) }),
    running_multiplier: runningMultiplier,
    ...(multiplier && { multiplier }),
    ...(unmultiplied && { unmultiplied }),
  };
}

function anywhereCounts(math: GameMath): [string, number][] {
  const settings = settingsOf(math);
  return [...awardsOf(settings), ...awardsOf(settings.retrigger)].map(([count]) => [
    settings.symbol ?? '',
    count,
  ]);
}

export default defineRules({
  name: NAME,
  order: 60,
  symbolRole: 'scatter',
  isSymbolOptional: true,
  start,
  symbolsInFeature: ({ features }) => features?.freeSpins?.symbols,
  events,
  counters: ['freeSpins', 'retriggers'],
  scenarios: (math) => ({
    'free-spins': (round) => round.freeSpins > 0,
    ...(settingsOf(math).retrigger && { retrigger: (round) => round.retriggers > 0 }),
  }),
  publicPart: { schema: publicSchema, of: publicPartOf },
  anywhereCounts,
  shortcuts: {
    leastCounts: anywhereCounts,
    countsOnly: true,
    noDraws: true,
    spinWin: 'untouched',
  },
});
