// The mean payout of the two templates with held wilds, before the cap, worked out with no code of the engine.
// A line's cells lie on different reels, so they are independent, and the means of the lines add up.

const sum = (list, of) => list.reduce((total, each, index) => total + of(each, index), 0);
const windowsOf = (strip) =>
  strip.map((_, stop) => [0, 1, 2].map((row) => strip[(stop + row) % strip.length]));
const share = (list, test) => list.filter(test).length / list.length;

/** The chance of each length of a run, from the chance that each reel in turn continues it. */
const runChances = (chances) =>
  chances.map(
    (_, last) => chances.slice(0, last + 1).reduce((a, b) => a * b) * (1 - (chances[last + 1] ?? 0)),
  );

/** Wilds on the middle three reels cover them, and hold for a respin. Lines pay both ways. */
export function meanWithRespins({ lines, symbols, reels: { base } }) {
  const windows = base.map(windowsOf);
  const wildChances = windows.map((all) => share(all, (window) => window.includes('W')));
  const paying = Object.entries(symbols).filter(([, { pays }]) => pays);

  const spinMean = (held) =>
    sum(lines, (line) =>
      sum(paying, ([id, { pays }]) => {
        const fits = windows.map((all, col) =>
          held.includes(col) ? 1 : share(all, (window) => window.includes('W') || window[line[col]] === id),
        );
        // A run of five is paid once.
        const runs = [runChances(fits), runChances(fits.toReversed()).slice(0, 4)];
        return sum(runs, (chances) => sum(chances, (chance, last) => chance * (pays[last + 1] ?? 0)));
      }),
    ) / lines.length;

  const meanFrom = (held) => {
    const open = [1, 2, 3].filter((col) => !held.includes(col));
    let mean = spinMean(held);
    for (let bits = 1; bits < 2 ** open.length; bits++) {
      const landed = open.filter((_, index) => (bits >> index) & 1);
      const chance = open.reduce(
        (all, col) => all * (landed.includes(col) ? wildChances[col] : 1 - wildChances[col]),
        1,
      );
      mean += chance * meanFrom([...held, ...landed]);
    }
    return mean;
  };
  return meanFrom([]);
}

/** The mean of a spin to which wilds have stuck from `before` earlier ones. Their multipliers add up. */
function stickySpinMean({ symbols }, strips, before) {
  const table = Object.entries(symbols.W.multiplier);
  const factor = sum(table, ([value, weight]) => value * weight) / sum(table, ([, weight]) => weight);
  const landing = strips.map((strip) => share(strip, (id) => id === 'W'));
  const open = landing.map((chance) => (1 - chance) ** before);
  const paying = Object.entries(symbols).filter(([, { pays }]) => pays);
  const lineMean = ([id, { pays }]) => {
    const own = strips.map((strip, col) => open[col] * share(strip, (each) => each === id));
    const wild = landing.map((chance, col) => 1 - open[col] * (1 - chance));
    const from = (col, wilds) => {
      const ends = 1 - (own[col] ?? 0) - (wild[col] ?? 0);
      const paid = ends * (pays[col] ?? 0) * (wilds > 0 ? wilds * factor : 1);
      return col === strips.length
        ? paid
        : paid + own[col] * from(col + 1, wilds) + wild[col] * from(col + 1, wilds + 1);
    };
    return from(0, 0);
  };
  // Every line has the same mean, and the bet is one credit on each.
  return sum(paying, lineMean);
}

/** Three scatters, one on each of three reels, pay and deal a number of free spins, in which wilds stick. */
export function meanWithStickyWilds(math) {
  const { base, free } = math.reels;
  const { prizes } = math.features.prize;
  const trigger = [1, 2, 3].reduce(
    (all, col) => all * share(windowsOf(base[col]), (window) => window.includes('S')),
    1,
  );
  const featureMean =
    sum(
      prizes,
      ({ spins, weight }) =>
        weight * sum(Array(spins).fill(0), (_, before) => stickySpinMean(math, free, before)),
    ) / sum(prizes, ({ weight }) => weight);
  return stickySpinMean(math, base, 0) + trigger * (math.symbols.S.scatterPays[3] + featureMean);
}
