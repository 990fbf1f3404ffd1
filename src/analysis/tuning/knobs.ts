import { mechanicsOf, triggersOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Strips } from '../../engine/game.ts';
import { paytable } from '../../engine/paytable.ts';
import { withVariants } from '../../engine/registry.ts';
import { buildStrips, type Counts, countsOf } from './build-strips.ts';
import { filled, frameOf, isStacked, unstacked } from './stacks.ts';

/** The few numbers that the search turns. With all but `spacing` at 0 the counts are the game's own. */
export interface Knobs {
  spacing: number;
  /** The logarithm of how much commoner the best paid symbol becomes, against the worst paid. */
  tilt: number;
  /** The logarithm of how much commoner the best paid symbol becomes on top of that, against all others. */
  peak: number;
  /** The logarithm of how much commoner the symbol that starts the feature becomes. */
  triggers: number;
}

/** Symbols that only pay, best first. Tuning trades these for one another. */
export function plainSymbols(math: GameMath): string[] {
  const special = [
    ...triggersOf(math).map(({ symbol }) => symbol),
    ...mechanicsOf(math).flatMap(({ tuning }) => tuning?.keeps?.(math) ?? []),
    ...withVariants(math).flatMap(({ symbols }) =>
      Object.entries(symbols).flatMap(([id, { pays: _pays, ...powers }]) =>
        Object.values(powers).some(Boolean) ? [id] : [],
      ),
    ),
  ];
  return paytable(math).flatMap(({ id, pays }) => (pays.length > 0 && !special.includes(id) ? [id] : []));
}

/** Symbols that must not fill a column, where a mechanic's odds rest on that. */
export function keptShort(math: GameMath): string[] {
  return mechanicsOf(math).some(({ tuning }) => tuning?.forbidsStacks?.(math)) ? plainSymbols(math) : [];
}

/** New strips of the same lengths. No reel loses its last stop of a symbol. */
export function turnKnobs(math: GameMath, strips: Strips, knobs: Knobs, seed: number): Strips {
  const plain = plainSymbols(math);
  const [trigger] = triggersOf(math);
  const reels = countsOf(strips);
  const worth = (id: string): number => 1 - plain.indexOf(id) / Math.max(1, plain.length - 1);
  const favour = (id: string): number =>
    Math.exp(knobs.tilt * worth(id) + (id === plain[0] ? knobs.peak : 0));

  const counts = reels.map((before, reel) => {
    const after = { ...before };
    const present = plain.filter((id) => before[id]);
    if (present.length === 0) return after;
    // Each reel rounds at a different point, so that the total over the reels moves one stop at a time.
    const offset = (reel + 0.5) / reels.length;
    let room = present.reduce((sum, id) => sum + (before[id] ?? 0), 0);
    const triggers = trigger && before[trigger.symbol];
    if (trigger && triggers) {
      const wanted = Math.max(1, Math.floor(triggers * Math.exp(knobs.triggers) + offset));
      const added = Math.min(wanted - triggers, room - present.length);
      after[trigger.symbol] = triggers + added;
      room -= added;
    }
    const shares = present.map((id) => ({ id, share: (before[id] ?? 0) * favour(id) }));
    return { ...after, ...apportion(shares, room, offset) };
  });

  // A trigger that needs more symbols than there are reels must be able to stack.
  const spaced =
    trigger && trigger.count <= math.board.reels
      ? { symbol: trigger.symbol, gap: math.board.rows }
      : undefined;
  // Where a symbol stands that does more than pay is part of the design. Only the trigger moves, unless it is stacked.
  const stays = (id: string): boolean =>
    id === trigger?.symbol ? !spaced && strips.some((strip) => isStacked(strip, id)) : !plain.includes(id);
  const part = (reel: Counts, staying: boolean): Counts =>
    Object.fromEntries(Object.entries(reel).filter(([id]) => stays(id) === staying));
  const rest = buildStrips({
    counts: counts.map((reel) => part(reel, false)),
    spacing: knobs.spacing,
    spaced,
    seed,
  });
  return strips.map((strip, reel) =>
    unstacked(
      filled(frameOf(strip, part(counts[reel] ?? {}, true)), rest[reel] ?? []),
      keptShort(math),
      math.board.heights?.[reel] ?? math.board.rows,
    ),
  );
}

/** Whole counts of at least 1 that add up to `room`. */
function apportion(shares: readonly { id: string; share: number }[], room: number, offset: number): Counts {
  const total = shares.reduce((sum, { share }) => sum + share, 0);
  let reached = offset;
  let given = 0;
  return Object.fromEntries(
    shares.map(({ id, share }, index) => {
      reached += (room * share) / total;
      const most = room - given - (shares.length - 1 - index);
      const count = Math.max(1, Math.min(most, Math.floor(reached) - given));
      given += count;
      return [id, count];
    }),
  );
}
