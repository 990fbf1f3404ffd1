import type { Round } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { mechanicsOfEvent } from '../needed-mechanics.ts';
import type { Book } from '../publish/books.ts';
import { translate } from '../translate.ts';
import { Evidence } from './evidence.ts';
import { RoundTest } from './test-round.ts';

/** A book, and our name for its mode. */
export type BookOfMode = Book & { mode: string };

const EVALUATORS = ['lines', 'ways', 'clusters'];

/** A book that cannot be translated shows no rule. Whoever plays it is told why. */
function roundOf({ events, mode, payoutMultiplier }: BookOfMode, config: PublicConfig): Round | undefined {
  try {
    return translate(events, config, mode, payoutMultiplier).round;
  } catch {
    return undefined;
  }
}

/** The config of math made elsewhere, with what these books show: its kind of pay, its mechanics and its rules. */
export async function surveyed(config: PublicConfig, books: AsyncIterable<BookOfMode>): Promise<PublicConfig> {
  if (!config.foreign) return config;
  const evidence = new Evidence();
  const mechanics = new Set<string>();
  let hasCrest = false;
  for await (const book of books) {
    const round = roundOf(book, config);
    if (!round) continue;
    new RoundTest(config, evidence, round).run();
    for (const name of round.events.flatMap(mechanicsOfEvent)) mechanics.add(name);
    hasCrest ||= round.events.some(({ type }) => type === 'charge');
  }
  return {
    ...config,
    pay: EVALUATORS.find((name) => mechanics.has(name)) ?? config.pay,
    features: { ...config.features, tumble: mechanics.has('tumble') },
    foreign: {
      ...config.foreign,
      mechanics: [...mechanics].sort(),
      running_multiplier: hasCrest,
      shown: evidence.shown,
    },
  };
}
