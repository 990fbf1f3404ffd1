import { meanAward, type Outcome, type RoundFigures, sumOf } from './spin.ts';

// A feature's spin may win more spins, and each of those may too. Call a spin together with all that it leads to a
// chain. Chains are independent and alike, so each figure of a chain is the solution of one equation.

/** A round's outcomes and its feature's, all known. */
export interface RoundOutcomes {
  opening: Outcome[];
  featureSpins: { chance: number; outcomes: Outcome[] }[];
}

/** The figures of a round that need more than means. Amounts are in the game's unit. */
export interface Spread {
  mean: number;
  meanSquare: number;
  hitRate: number;
  most: number;
  /** Null where it is too small to be worked out. */
  mostRate: number | null;
}

export function knownOutcomes({ opening, featureSpins }: RoundFigures): RoundOutcomes | undefined {
  const known = featureSpins.flatMap(({ chance, spin: { outcomes } }) =>
    outcomes ? [{ chance, outcomes }] : [],
  );
  if (!opening.outcomes || known.length < featureSpins.length) return undefined;
  // A game without a feature gets one that is never played, so that every sum has a term.
  const none = [{ chance: 1, outcomes: [{ win: 0, spins: 0, chance: 1 }] }];
  return { opening: opening.outcomes, featureSpins: known.length > 0 ? known : none };
}

/** How many spins of each kind a round plays on average, with no cap. */
export function spinsPerRound({ opening, featureSpins }: RoundFigures): number[] {
  return featureSpins.map(({ chance, spin }) => (chance * meanAward(opening)) / (1 - meanAward(spin)));
}

/** What a round pays on average, with no cap. */
export function uncappedMean(round: RoundFigures): number {
  const played = spinsPerRound(round);
  return (
    round.opening.mean +
    sumOf(round.featureSpins.entries(), ([kind, { spin }]) => spin.mean * (played[kind] ?? 0))
  );
}

function meanOf(outcomes: readonly Outcome[], value: (outcome: Outcome) => number): number {
  return sumOf(outcomes, (outcome) => outcome.chance * value(outcome));
}

/** The chance that a chain wins nothing. */
function emptyChance(outcomes: readonly Outcome[]): number {
  const empty = outcomes.filter(({ win }) => win === 0);
  let chance = 0;
  // Newton's method, which rises to the least solution since the sum is convex.
  for (let turn = 0; turn < 100; turn++) {
    const value = meanOf(empty, ({ spins }) => chance ** spins);
    const slope = meanOf(empty, ({ spins }) => (spins > 0 ? spins * chance ** (spins - 1) : 0));
    chance += (value - chance) / (1 - slope);
  }
  return chance;
}

/** The most that spins can come to, and its chance, where each spin that they win is worth `chain` at best. */
function best(outcomes: readonly Outcome[], chain: { most: number; chance: number }): typeof chain {
  const worth = ({ win, spins }: Outcome): number => win + (spins && spins * chain.most);
  const most = outcomes.reduce((highest, outcome) => Math.max(highest, worth(outcome)), 0);
  return {
    most,
    chance: meanOf(outcomes, (outcome) => (worth(outcome) === most ? chain.chance ** outcome.spins : 0)),
  };
}

function spreadWith(
  opening: readonly Outcome[],
  outcomes: readonly Outcome[],
): Spread & { mostRate: number } {
  const ending = 1 - meanOf(outcomes, ({ spins }) => spins);
  const chain = meanOf(outcomes, ({ win }) => win) / ending;
  // The square of a win and of the chains that follow it, short of each chain's own square.
  const across = ({ win, spins }: Outcome): number =>
    win * win + 2 * win * spins * chain + spins * (spins - 1) * chain * chain;
  const chainSquare = meanOf(outcomes, across) / ending;
  const empty = emptyChance(outcomes);
  const bestChain = best(outcomes, { most: chain > 0 ? Number.POSITIVE_INFINITY : 0, chance: 1 });
  const { most, chance } = best(opening, bestChain);
  return {
    mean: meanOf(opening, ({ win, spins }) => win + spins * chain),
    meanSquare: meanOf(opening, (outcome) => across(outcome) + outcome.spins * chainSquare),
    hitRate: meanOf(opening, ({ win, spins }) => (win > 0 ? 1 : 1 - empty ** spins)),
    most,
    mostRate: chance,
  };
}

/** With no cap. Where spins can win more spins, `most` is infinite. */
export function uncappedSpread({ opening, featureSpins }: RoundOutcomes): Spread {
  const kinds = featureSpins.map(({ chance, outcomes }) => ({ chance, ...spreadWith(opening, outcomes) }));
  const mixed = (value: (kind: (typeof kinds)[number]) => number): number =>
    sumOf(kinds, (kind) => kind.chance * value(kind));
  const most = Math.max(...kinds.map((kind) => kind.most));
  return {
    mean: mixed(({ mean }) => mean),
    meanSquare: mixed(({ meanSquare }) => meanSquare),
    hitRate: mixed(({ hitRate }) => hitRate),
    most,
    mostRate: Number.isFinite(most) ? mixed((kind) => (kind.most === most ? kind.mostRate : 0)) : null,
  };
}
