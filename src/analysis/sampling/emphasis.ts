import { changesBoard } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import { heightsOf } from '../../engine/heights.ts';
import { paytable } from '../../engine/paytable.ts';
import type { Emphasis } from './decks.ts';

// A stop is judged by its traits: which symbols it shows, and which wait above it to fall in. So a pilot run has
// only a few numbers to learn, however long the strips are.

/** For each reel, the stops that have a trait. A stop is listed with how many times it has it. */
type Trait = { stops: number[]; counts: number[] }[];

/** The rows above the window that are told apart, as from and to. Long chains of tumbles reach the last of them. */
const BANDS_ABOVE = [
  [-2, 0],
  [-5, -2],
  [-10, -5],
  [-20, -10],
] as const;
/** How strongly a trait's effect is held where it was, against the evidence. */
const DOUBT = 4;
const TURNS = 2;
/** Keeps the first emphasis on a very rare symbol within bounds. */
const RARE = 0.15;

/** By symbol id, its trait in these rows of each reel. */
function traitsIn(math: GameMath, rowsOf: (reel: number) => readonly [number, number]): Map<string, Trait> {
  const { base } = math.reels;
  const traits = new Map<string, Trait>(
    paytable(math).map(({ id }) => [id, base.map(() => ({ stops: [], counts: [] }))]),
  );
  base.forEach((strip, reel) => {
    const [from, to] = rowsOf(reel);
    for (let stop = 0; stop < strip.length; stop++) {
      for (let row = from; row < to; row++) {
        const { stops = [], counts = [] } =
          traits.get(strip.at((stop + row) % strip.length) ?? '')?.[reel] ?? {};
        if (stops.at(-1) === stop) counts.push((counts.pop() ?? 0) + 1);
        else counts[stops.push(stop) - 1] = 1;
      }
    }
  });
  return traits;
}

function shownTraits(math: GameMath): Map<string, Trait> {
  const heights = heightsOf(math.board);
  return traitsIn(math, (reel) => [0, heights[reel] ?? 0]);
}

/** Favours the stops that show these symbols, and the more the rarer they are. With none, all stops are alike. */
export function emphasisOn(math: GameMath, ids: readonly string[]): Emphasis {
  const shown = ids.length > 0 ? shownTraits(math) : undefined;
  return math.reels.base.map((strip, reel) => {
    const emphasis = strip.map(() => 1);
    for (const id of ids) {
      const { stops = [], counts = [] } = shown?.get(id)?.[reel] ?? {};
      const mean = counts.reduce((sum, count) => sum + count, 0) / strip.length;
      stops.forEach((stop, at) => {
        emphasis[stop] = (emphasis[stop] ?? 0) + (counts[at] ?? 0) / (mean + RARE);
      });
    }
    return emphasis;
  });
}

/** Which landings the variance of a pilot run came from. */
export class Blame {
  /** For each reel and stop, the part of `sum` from the landings that had it. */
  readonly byStop: Float64Array[];
  sum = 0;
  private squares = 0;

  constructor({ reels }: GameMath) {
    this.byStop = reels.base.map(({ length }) => new Float64Array(length));
  }

  add(landing: Int32Array, amount: number): void {
    this.sum += amount;
    this.squares += amount * amount;
    for (let reel = 0; reel < landing.length; reel++) {
      const amounts = this.byStop[reel];
      const stop = landing[reel] ?? 0;
      if (amounts) amounts[stop] = (amounts[stop] ?? 0) + amount;
    }
  }

  /** How many landings of equal blame would tell as much. */
  get evidence(): number {
    return this.sum ** 2 / this.squares;
  }
}

/** How much more often the trait comes among the blamed landings than it is dealt, and its variance as dealt. */
function gapOf(trait: Trait, emphasis: Emphasis, { byStop, sum }: Blame): { gap: number; variance: number } {
  let gap = 0;
  let variance = 0;
  trait.forEach(({ stops, counts }, reel) => {
    const ofReel = emphasis[reel] ?? [];
    let total = 0;
    for (let stop = 0; stop < ofReel.length; stop++) total += ofReel[stop] ?? 0;
    let mean = 0;
    for (let at = 0; at < stops.length; at++) {
      const stop = stops[at] ?? 0;
      const count = counts[at] ?? 0;
      const dealt = (count * (ofReel[stop] ?? 0)) / total;
      mean += dealt;
      variance += count * dealt;
      gap += (count * (byStop[reel]?.[stop] ?? 0)) / sum - dealt;
    }
    variance -= mean * mean;
  });
  return { gap, variance };
}

function favour(trait: Trait, emphasis: Emphasis, factor: number): void {
  const powers = [1];
  trait.forEach(({ stops, counts }, reel) => {
    const ofReel = emphasis[reel] ?? [];
    for (let at = 0; at < stops.length; at++) {
      const stop = stops[at] ?? 0;
      const count = counts[at] ?? 0;
      while (powers.length <= count) powers.push(factor ** powers.length);
      ofReel[stop] = (ofReel[stop] ?? 0) * (powers[count] ?? 1);
    }
  });
}

/**
 * Makes a function that improves an emphasis. The variance is least when each trait is dealt as often as it comes
 * among the blamed landings. Newton steps, one trait after another, find the emphasis that would deal them so. The
 * result lies half way to that, since a landing's blame falls as it is dealt more often.
 */
export function emphasisImprover(math: GameMath): (emphasis: Emphasis, blame: Blame) => Emphasis {
  const above = changesBoard(math, 'refills') ? BANDS_ABOVE.map((band) => traitsIn(math, () => band)) : [];
  const traits = [shownTraits(math), ...above].flatMap((each) => [...each.values()]);
  return (emphasis, blame) => {
    if (blame.sum === 0) return emphasis;
    const { evidence } = blame;
    const fitted = emphasis.map((ofReel) => [...ofReel]);
    const effects = traits.map((trait) => ({ trait, size: 0 }));
    for (let turn = 0; turn < TURNS; turn++) {
      for (const effect of effects) {
        const { gap, variance } = gapOf(effect.trait, fitted, blame);
        const wanted = (evidence * gap - DOUBT * effect.size) / (evidence * variance + DOUBT);
        const step = Math.max(-1, Math.min(1, wanted));
        effect.size += step;
        favour(effect.trait, fitted, Math.exp(step));
      }
    }
    return emphasis.map((ofReel, reel) =>
      ofReel.map((each, stop) => Math.sqrt(each * (fitted[reel]?.[stop] ?? 0))),
    );
  };
}
