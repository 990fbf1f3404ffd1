import type { Position, Win } from '../../engine/events.ts';
import { factorStyle } from '../../mechanic/client/registry.ts';
import { flight } from '../effects/labels.ts';
import { burst } from '../effects/sparks.ts';
import { factorLeap } from '../effects/win-label.ts';
import type { Shot } from '../shot.ts';
import { weightOf } from './landings.ts';

/** Milliseconds. */
export interface FactorPace {
  start: number;
  /** From a source's act until its factor leaves, the factor's flight, and the pause after it strikes. */
  wake: number;
  fly: number;
  pause: number;
  /** When the last factor must have struck, and how long its sparks fly. */
  latest: number;
  sparks: number;
}

/** The mechanics that multiply these wins, in the order in which they did. The win with most factors knows it best. */
function multipliersOf(wins: readonly Win[]): string[] {
  const lists = wins.map(({ factors = [] }) => factors).sort((one, other) => other.length - one.length);
  return [...new Set(lists.flat().map(({ by }) => by))];
}

/** Each mechanic that multiplies any of the wins has a turn. This gives when its factors strike, by its name. */
export function strikeTimes(
  wins: readonly Win[],
  { start, wake, fly, pause, latest }: FactorPace,
): Map<string, number> {
  const names = multipliersOf(wins);
  const first = start + wake + fly;
  const gap = Math.min(wake + fly + pause, (latest - first) / Math.max(1, names.length - 1));
  return new Map(names.map((name, turn) => [name, first + turn * gap]));
}

/** In each mechanic's turn its sources act, and their factors leap onto the amounts at `places`. */
export function strikeWins(
  shot: Shot,
  wins: readonly Win[],
  places: ReadonlyMap<Win, Position>,
  strikes: ReadonlyMap<string, number>,
  { wake, fly, sparks }: FactorPace,
): void {
  const { config, after, reducedMotion } = shot.context;
  for (const [turn, [name, struck]] of [...strikes].entries()) {
    const at = struck - fly - wake;
    // With reduced motion a factor stands on its amount, so it waits for the one before.
    const leaves = Math.max(at + wake, reducedMotion ? ([...strikes.values()][turn - 1] ?? 0) : 0);
    const style = factorStyle(config, name);
    const factorOn = ({ factors }: Win): number | undefined => factors?.find(({ by }) => by === name)?.factor;
    const own = wins.filter((win) => factorOn(win) !== undefined);
    style?.act?.(shot, own, at);
    // Figures that left one source together would lie on one another, so after the first a bare comet flies.
    const used = new Set<string | Win>();
    for (const win of own) {
      const place = places.get(win);
      if (!place) continue;
      const sources = style?.sources(win, after, config) ?? [];
      for (const { spot, factor = factorOn(win) ?? 1 } of sources) {
        const key = JSON.stringify(spot);
        // With reduced motion, figures from several sources would stand on one spot.
        const isFirst = !used.has(key) && !(reducedMotion && used.has(win));
        used.add(key).add(win);
        const figure = reducedMotion ? (factorOn(win) ?? 1) : factor;
        shot.effect(
          leaves,
          struck - leaves,
          isFirst
            ? factorLeap(figure, spot, place, reducedMotion ? 1 : sources.length)
            : flight(undefined, spot, place),
        );
      }
      shot.effect(struck, sparks, burst(place, undefined, 8, 0.9));
    }
    shot.cue(at + wake, 'fly', turn);
    shot.cue(struck, 'strike', weightOf(Math.max(...own.map((win) => factorOn(win) ?? 1))));
  }
}
