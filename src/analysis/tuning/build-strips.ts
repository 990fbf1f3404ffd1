import type { Strips } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { type Random, SeededRandom } from '../../engine/random.ts';
import { drawFraction } from '../sampling/sample-random.ts';

export type Counts = Record<string, number>;

export interface StripRecipe {
  /** For each reel, how many stops each symbol has. */
  counts: Counts[];
  /** From 0, a shuffle, to 1, like symbols as evenly spread as they can be. */
  spacing: number;
  /** A symbol whose stops are at least `gap` apart, whatever the spacing. */
  spaced?: { symbol: string; gap: number };
  seed: number;
}

export function countsOf(strips: Strips): Counts[] {
  return strips.map((strip) => {
    const counts = new Map<string, number>();
    for (const id of strip.toSorted()) counts.set(id, (counts.get(id) ?? 0) + 1);
    return Object.fromEntries(counts);
  });
}

/** A small change to a recipe makes a small change to its strips, which is what lets a search steer by it. */
export function buildStrips({ counts, spacing, spaced, seed }: StripRecipe): Strips {
  const drift = (1 - spacing) / Math.max(spacing, 1e-3);
  return counts.map((reelCounts, reel) => {
    const symbols = Object.entries(reelCounts).map(([id, count], index) => ({
      id,
      count,
      random: new SeededRandom(seed, reel * 256 + index),
    }));
    const strip = symbols
      .filter(({ id }) => id !== spaced?.symbol)
      .flatMap(({ id, count, random }) => places(count, drift, random).map((place) => ({ id, place })))
      .sort((a, b) => a.place - b.place)
      .map(({ id }) => id);
    const kept = symbols.find(({ id }) => id === spaced?.symbol);
    if (!spaced || !kept) return strip;

    const length = strip.length + kept.count;
    const slack = length - kept.count * spaced.gap;
    if (slack < 0) {
      throw new GameError(
        `Reel ${reel + 1} has ${length} stops, too few to keep ${kept.count} ${kept.id} at least ${spaced.gap} apart. Lengthen it or use fewer.`,
      );
    }
    places(kept.count, drift, kept.random)
      .sort((a, b) => a - b)
      .forEach((place, index) => {
        strip.splice(Math.floor(place * slack) + index * spaced.gap, 0, kept.id);
      });
    return strip;
  });
}

/** Even places round a circle of length 1, each then moved at random within `drift` times the distance between them. */
function places(count: number, drift: number, random: Random): number[] {
  const start = drawFraction(random);
  return Array.from({ length: count }, (_, index) => {
    const place = start + (index + drift * (drawFraction(random) - 0.5)) / count;
    return place - Math.floor(place);
  });
}
