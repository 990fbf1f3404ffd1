// How often the 95% intervals of plain sampling hold the truth. COVERAGE_GAMES can name other games, with commas between.

import '../../dist/mechanics/index.js';
import { runOnThisThread as run } from '../../dist/analysis/blocks.js';
import { intervalOf, meanFigure, roundsNeeded } from '../../dist/analysis/intervals.js';
import { payoutSkewness, pilotOf, unmetWin } from '../../dist/analysis/pilot.js';
import { headlineOf, perRound, returned } from '../../dist/analysis/report/readings.js';
import { simulate } from '../../dist/analysis/simulate.js';
import { mergeSums, statistics, Z_95 } from '../../dist/analysis/sums.js';
import { addTotals } from '../../dist/analysis/survey/counter.js';
import { survey } from '../../dist/analysis/survey/survey.js';
import { readGame } from '../../dist/cli/game-folder.js';
import { SeededRandom } from '../../dist/engine/random.js';

const GAMES = process.env.COVERAGE_GAMES?.split(',') ?? [
  ...['classic-fruits-3x3', 'crown-of-storms', 'ember-vault'].map((id) => `assets/games/${id}`),
  ...['book-of-facets', 'emerald-ways', 'doubloon-bay'].map((id) => `assets/templates/${id}`),
];
const SEEDS = 600;
const [PIECES, PIECE] = [2000, 10_000];
const SIZES = [10_000, 100_000, 300_000, 1_000_000, 3_000_000];
const SAMPLES = 1000;
const AMOUNTS = /^sources$|Pays$/;
/** With fewer expected events, no interval of a whole count can hold between 93% and 97% of the time. */
const FEW = 10;

const share = (held, count) => (count > 0 ? `${((100 * held) / count).toFixed(1)}%` : 'none');
const print = (cells) => console.log(cells.map((cell) => String(cell).padStart(12)).join(''));

function holds(figure, truth) {
  const ends = intervalOf(figure);
  return ends && ends[0] <= truth && truth <= ends[1];
}

/** Separate seeds at the least size that has an interval, against the recorded RTP. */
async function bySeeds({ math, figures: { base } }, pilot) {
  const skewness = payoutSkewness(pilot.sums, {}, pilot.unmet);
  const rounds = roundsNeeded(skewness);
  let held = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const sums = await simulate({ math, mode: 'base', seed, rounds }, run);
    const { rtp: value, standardError } = statistics(sums, 1, pilot.unit);
    if (holds(meanFigure({ rounds, value, standardError }, skewness, 'percent'), base.rtp)) held++;
  }
  return `an interval from ${rounds.toLocaleString('en')} rounds, where ${share(held, SEEDS)} of ${SEEDS} seeds hold the RTP`;
}

function joined([first, ...others]) {
  const whole = { ...first, totals: structuredClone(first.totals) };
  for (const { sums, totals } of others) {
    whole.sums = mergeSums(whole.sums, sums);
    for (const [name, more] of totals) addTotals(whole.totals.get(name), more);
  }
  return whole;
}

/** Each figure of a survey, with the column in which it is counted. */
function figuresOf(each) {
  const { rtp, sigma } = headlineOf(each);
  const slots = [...each.totals].filter(([name]) => !['squaredPayout', 'payoutSizes'].includes(name));
  return [
    ['plain ±', { value: rtp.value, margin: Z_95 * rtp.standardError }],
    ['RTP', rtp],
    ['σ', sigma],
    ...slots.flatMap(([name, { sums }]) =>
      Array.from(sums, (_, slot) =>
        AMOUNTS.test(name)
          ? ['RTP parts', returned(each, name, slot)]
          : ['rates', perRound(each, name, slot)],
      ),
    ),
  ];
}

/** Samples that are drawn from the pieces of one long run, against that run's own figures. */
async function byPieces(job, pilot) {
  const pieces = [];
  for (let seed = 1; seed <= PIECES; seed++) pieces.push(await survey({ ...job, seed: SEEDS + seed }, run));
  const truths = figuresOf(joined(pieces)).map(([, { value }]) => value);
  const random = new SeededRandom(1);
  const columns = ['plain ±', 'RTP', 'σ', 'RTP parts', 'rates', 'rare rates'];
  print(['rounds', ...columns]);
  for (const size of SIZES) {
    const counts = Object.fromEntries(columns.map((column) => [column, [0, 0]]));
    for (let sample = 0; sample < SAMPLES; sample++) {
      const drawn = Array.from({ length: size / PIECE }, () => pieces[random.below(PIECES)]);
      for (const [at, [kind, figure]] of figuresOf({ ...joined(drawn), pilot }).entries()) {
        if (truths[at] === 0 || figure.interval === null || (figure.margin === 0 && !figure.interval))
          continue;
        const count = counts[kind === 'rates' && truths[at] * size < FEW ? 'rare rates' : kind];
        count[0] += Number(holds(figure, truths[at]));
        count[1]++;
      }
    }
    print([size.toLocaleString('en'), ...columns.map((column) => share(...counts[column]))]);
  }
}

for (const folder of GAMES) {
  const game = readGame(folder);
  const job = { math: game.math, mode: 'base', method: 'simulated', seed: 1, rounds: PIECE };
  const pilot = await survey(pilotOf(job), run);
  pilot.unmet = unmetWin(pilot.sums, game.figures.base, pilot.unit);
  console.log(`\n${game.id}: ${await bySeeds(game, pilot)}`);
  await byPieces(job, pilot);
}
