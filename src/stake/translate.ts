import type { Round, RoundEvent } from '../engine/events.ts';
import { mechanicsOfConfig } from '../engine/mechanics-of-config.ts';
import { messageOf } from '../engine/message-of.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { readRound } from '../engine/read-round.ts';
import { mechanicsOfEvent } from './needed-mechanics.ts';
import { readSdkEvent, typeOf } from './sdk-events.ts';
import { Translator } from './translator.ts';

export interface Translation {
  round: Round;
  /** For each of the round's events, the index in the book of the one that it came from. */
  sources: number[];
}

const NAME_LENGTH = 60;

function translateAll(
  events: readonly unknown[],
  config: PublicConfig,
  mode: string,
): [source: number, event: RoundEvent][] {
  const atEvent = <Result>(index: number, work: () => Result): Result => {
    try {
      return work();
    } catch (error) {
      const name = typeOf(events[index])?.slice(0, NAME_LENGTH) ?? 'with no type';
      throw new Error(`Event ${index} of the round, "${name}", ${messageOf(error)}.`);
    }
  };
  const book = events.map((data, index) => atEvent(index, () => readSdkEvent(data)));
  const translator = new Translator(config, book, mode);
  const loaded = mechanicsOfConfig(config);
  return book.flatMap((event, index) =>
    atEvent(index, () =>
      translator.next(event, index).map((ours): [number, RoundEvent] => {
        const missing = mechanicsOfEvent(ours).find((name) => !loaded.includes(name));
        if (missing) throw new Error(`needs the mechanic "${missing}", which this game was opened without`);
        return [index, ours];
      }),
    ),
  );
}

/** A server's own cap can pay less than the events add up to. No running amount may then show more than was paid. */
function cappedAt(paid: number, event: RoundEvent): RoundEvent {
  const capped = <Running extends { spinWin: number; total: number }>(running: Running): Running => ({
    ...running,
    spinWin: Math.min(running.spinWin, paid),
    total: Math.min(running.total, paid),
  });
  if ('total' in event) return capped(event);
  if ('prizes' in event) return { ...event, prizes: event.prizes.map(capped) };
  if ('win' in event) return { ...event, win: Math.min(event.win, paid) };
  return event;
}

/**
 * A book's events as a round. They are math-sdk's, or our own if `reelwright export` wrote them.
 * `payout`, in the unit of the events, is what was really paid; without it, the book's last event is believed.
 */
export function translate(
  events: readonly unknown[],
  config: PublicConfig,
  mode: string,
  payout?: number,
): Translation {
  const identity = { game: config.game_id, mode, mathHash: config.math_hash };
  const pairs =
    typeOf(events.at(-1)) === 'end'
      ? [...readRound({ ...identity, payout: 0, events }).events.entries()]
      : translateAll(events, config, mode);
  const last = pairs.at(-1)?.[1];
  if (last?.type !== 'end') throw new Error('The round has no "finalWin" or "end" as its last event.');
  const paid = payout ?? last.payout;
  return {
    round: {
      ...identity,
      payout: paid,
      events: pairs.map(([, event]) => {
        if (event === last) return { ...last, payout: paid };
        return paid < last.payout ? cappedAt(paid, event) : event;
      }),
    },
    sources: pairs.map(([source]) => source),
  };
}
