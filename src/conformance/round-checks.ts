import { z } from 'zod';
import { configSchema } from '../engine/config-schema.ts';
import { readRound } from '../engine/read-round.ts';
import { dealerOf, playerOf } from './deals.ts';
import { eachDeal, expectSame, inPlace } from './failures.ts';
import type { Subject } from './subject.ts';

/** An event that no round has would pass every other check unseen. */
export function checkCoverage({ mechanic, client, games }: Subject): void {
  const types = Object.keys(mechanic.events?.(z.never()) ?? {});
  const unshown = types.find((type) => !client.events[type]);
  if (unshown) throw new Error(`The client has nothing for the event "${unshown}". Add it to its "events".`);

  const unseen = new Set([...types, ...(mechanic.wins?.types ?? [])]);
  for (const { game, deals } of games) {
    const deal = dealerOf(game);
    eachDeal(game, deals, (each) => {
      for (const event of deal(each).events) {
        unseen.delete(event.type);
        if (event.type === 'wins') for (const { type } of event.wins) unseen.delete(type);
      }
    });
  }
  if (unseen.size === 0) return;
  throw new Error(
    `No round had "${[...unseen].join('", "')}". Add a game that deals it often, give it a scenario, or raise "rounds".`,
  );
}

export function checkRepeatable({ games }: Subject): void {
  for (const { game, deals } of games) {
    const [forwards, backwards] = [playerOf(game.math, true), playerOf(game.math, true)];
    const first = new Map(deals.map((deal) => [deal, forwards(deal)]));
    eachDeal(game, deals.toReversed(), (deal) =>
      expectSame(
        first.get(deal) ?? {},
        backwards(deal),
        'played twice, after different rounds',
        'Draw from round.random alone, and keep nothing from one round for the next.',
      ),
    );
  }
}

export function checkRecording({ games }: Subject): void {
  for (const { game, deals } of games) {
    const [recorded, unrecorded] = [playerOf(game.math, true), playerOf(game.math, false)];
    eachDeal(game, deals, (deal) =>
      expectSame(
        { ...recorded(deal), events: null },
        unrecorded(deal),
        'with recording on and off',
        'What is inside round.events?.push(…) runs only while recording, so it must draw and change nothing.',
      ),
    );
  }
}

const overTheWire = (value: object): object => JSON.parse(JSON.stringify(value));

/** A client's schemas drop each field that they do not know. */
export function checkWire({ games }: Subject): void {
  const how = 'as sent and as read';
  for (const { game, config, deals } of games) {
    inPlace(`${game.id}, public config`, () => {
      const { data, error } = configSchema().safeParse(overTheWire(config));
      if (error) throw new Error(z.prettifyError(error));
      expectSame(overTheWire(config), data, how, 'Add it to the schema of "publicPart".');
    });
    const deal = dealerOf(game);
    eachDeal(game, deals, (each) => {
      const sent = overTheWire(deal(each));
      expectSame(sent, readRound(sent), how, 'Declare it in "events", "cellFields" or "wins".');
    });
  }
}
