import type { RoundEvent } from '../engine/events.ts';
import { unitIn } from '../engine/money.ts';
import type { Shot } from '../stage/shot.ts';
import { shotFor } from '../stage/shots/shot-for.ts';
import { costOf } from '../store/state.ts';
import { blankView, foldViews, openingView, type View } from '../store/view.ts';
import { dealerOf } from './deals.ts';
import { eachDeal, placeOf } from './failures.ts';
import type { TestGame } from './subject.ts';

/** One event of a round, with the views on either side of it. */
export interface Moment {
  place: string;
  event: RoundEvent;
  before: View;
  after: View;
  /** Makes its shot anew, as a seek does. */
  shot(reducedMotion?: boolean): Shot;
  /** Folds its round anew, and gives the view after it. */
  refold(): View | undefined;
}

/** Nothing that is shown may change the round or a view, since they are shown again. In a module, trying throws. */
function frozen<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(Object.freeze(value))) frozen(part);
  return value;
}

/** What may give an event another animation: each of its fields, the event before it, and what is on show. */
function traitsOf(event: RoundEvent, previous: RoundEvent | undefined, views: View[]): string[] {
  const fields = JSON.stringify(event).match(/"\w+":(?:"[a-z]\w*"|true)?/g) ?? [];
  const shown = views.map(({ features, shown }) => [features, shown.withheld]).join();
  return [...fields, `after ${previous?.type}`, shown].map((trait) => `${event.type} ${trait}`);
}

function chooseMoments({ game, config, deals }: TestGame): Moment[] {
  const deal = dealerOf(game);
  const seen = new Set<string>();
  const moments: Moment[] = [];
  let { cells } = openingView(config);
  eachDeal(game, deals, (each) => {
    const round = frozen(deal(each));
    const start = frozen(blankView(cells, unitIn(round)));
    const fold = (): View[] => foldViews(start, round.events, { config, cost: costOf(config, round.mode) });
    const showing = { round, views: fold() };
    for (const [cursor, event] of round.events.entries()) {
      const [before = start, after = start] = showing.views.slice(cursor, cursor + 2);
      const traits = traitsOf(event, round.events[cursor - 1], [before, after]);
      cells = after.cells;
      if (traits.every((trait) => seen.has(trait))) continue;
      for (const trait of traits) seen.add(trait);
      moments.push({
        place: `${placeOf(game, each)}, event ${cursor} ("${event.type}")`,
        event,
        before: frozen(before),
        after: frozen(after),
        shot: (reducedMotion = false) =>
          shotFor(config, showing, cursor, { reducedMotion, reels: game.theme.reels }),
        refold: () => fold()[cursor + 1],
      });
    }
  });
  return moments;
}

const chosen = new WeakMap<TestGame, Moment[]>();

/** Each event of the game's rounds that has a trait which none before it had. Painting them all would take minutes. */
export function momentsOf(game: TestGame): Moment[] {
  const moments = chosen.get(game) ?? chooseMoments(game);
  chosen.set(game, moments);
  return moments;
}
