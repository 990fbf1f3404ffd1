import type { Round } from '../../engine/events.ts';
import type { PublicConfig, PublicMode } from '../../engine/public-config.ts';
import { ourMode } from '../modes.ts';
import { ALL_MECHANICS, mechanicsOfEvent, mechanicsOfSymbols } from '../needed-mechanics.ts';
import type { Book } from '../publish/books.ts';
import { translate } from '../translate.ts';
import { boardSeen, revealsOf } from './boards-seen.ts';
import { Evidence } from './evidence.ts';
import { RoundTest } from './test-round.ts';

export interface BooksOfMode {
  /** As the publish folder has it. */
  name: string;
  books: Book[];
}

const EVALUATORS = ['lines', 'ways', 'clusters'];
/** By mechanic, the event with which its feature starts. */
const FEATURES = { freeSpins: 'freeSpinsStart', holdAndWin: 'respinsStart' };

/** A book that cannot be translated shows no rule. Whoever plays it is told why. */
function roundsOf({ name, books }: BooksOfMode, config: PublicConfig): Round[] {
  const mode = ourMode(config, name)?.name ?? name;
  return books.flatMap(({ events, payoutMultiplier }) => {
    try {
      return translate(events, config, mode, payoutMultiplier).round;
    } catch {
      return [];
    }
  });
}

/** A mode is said to start a feature if every one of its rounds has it. */
function withFeature(mode: PublicMode, all: readonly Round[]): PublicMode {
  const rounds = all.filter((round) => round.mode === mode.name);
  const [feature] =
    Object.entries(FEATURES).find(([, start]) =>
      rounds.every(({ events }) => events.some(({ type }) => type === start)),
    ) ?? [];
  return feature && rounds.length > 0 && mode.name !== 'base' ? { ...mode, feature } : mode;
}

/** The config of math made elsewhere, with what these books show: its kind of pay, its mechanics and its rules. */
export function surveyed(stated: PublicConfig, modes: readonly BooksOfMode[]): PublicConfig {
  const { foreign } = stated;
  if (!foreign) return stated;
  const board = boardSeen(stated.board, revealsOf(modes.flatMap(({ books }) => books)));
  // The books decide what is needed, so nothing is ruled out while they are read.
  const config = { ...stated, board, foreign: { ...foreign, mechanics: ALL_MECHANICS } };
  const rounds = modes.flatMap((mode) => roundsOf(mode, config));
  const evidence = new Evidence();
  for (const round of rounds) new RoundTest(config, evidence, round).run();
  const events = rounds.flatMap((round) => round.events);
  const mechanics = new Set([
    ...events.flatMap(mechanicsOfEvent),
    ...mechanicsOfSymbols(config),
    ...(board.weights ? ['variableWays'] : []),
  ]);
  return {
    ...config,
    pay: EVALUATORS.find((name) => mechanics.has(name)) ?? config.pay,
    features: { ...config.features, tumble: mechanics.has('tumble') },
    modes: config.modes.map((mode) => withFeature(mode, rounds)),
    foreign: {
      ...foreign,
      mechanics: [...mechanics].sort(),
      running_multiplier: events.some(({ type }) => type === 'charge'),
      shown: evidence.shown,
    },
  };
}
