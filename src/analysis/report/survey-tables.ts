import type { Counted } from '../../engine/config/mechanic-report.ts';
import type { GameMath } from '../../engine/game.ts';
import { creditsIn } from '../../engine/money.ts';
import type { Band } from '../survey/bands.ts';
import type { CounterName } from '../survey/bookkeeper.ts';
import { type Source, type Subjects, subjectsOf } from '../survey/subjects.ts';
import type { Survey } from '../survey/survey.ts';
import { headlineOf, perRound, returned, scaled } from './readings.ts';
import { type Entry, exactly, type Figure, type Table } from './table.ts';

interface Reading extends Subjects {
  math: GameMath;
  survey: Survey;
}

/** A bar of the win distribution. */
export interface Bar extends Band {
  /** How many of the amounts in `least` and `most` make one bet. */
  unit: number;
  rate: Figure;
  rtp: Figure;
}

export function barsOf(math: GameMath, survey: Survey): Bar[] {
  return subjectsOf(math).bands.map((band, slot) => ({
    ...band,
    unit: survey.unit,
    rate: perRound(survey, 'bandRounds', slot),
    rtp: returned(survey, 'bandPays', slot),
  }));
}

const anySeen = (row: Entry[]): boolean => row.some((entry) => typeof entry !== 'string' && entry.value > 0);
const isFeature = ({ trigger }: Source): boolean => trigger !== undefined;

function bySource({ sources, survey }: Reading): Table {
  const rows = sources.map(({ source, title }, slot) => [source ?? title, returned(survey, 'sources', slot)]);
  return {
    id: 'sources',
    title: 'RTP by feature',
    columns: ['Source', 'RTP'],
    rows: [...rows.filter(anySeen), ['Total', headlineOf(survey).rtp]],
  };
}

function bySymbol({ survey, ids, sources }: Reading): Table {
  const split = sources.some(isFeature) && survey.opening === 'base';
  const counters: CounterName[] = split
    ? ['symbolBasePays', 'symbolFeaturePays', 'symbolPays']
    : ['symbolPays'];
  return {
    id: 'symbols',
    title: 'RTP by symbol',
    note: 'What is paid, after multipliers and the cap.',
    columns: ['Symbol', ...(split ? ['Base game', 'Feature'] : []), 'RTP'],
    rows: ids
      .map((id, slot) => [id, ...counters.map((name) => returned(survey, name, slot))])
      .filter(anySeen),
  };
}

function byCombination({ survey, ids, combinations }: Reading): Table {
  // With a finer unit, a pay in bets is a rounded figure.
  const credits = creditsIn(survey.unit);
  const inCredits = (amount: number): Figure[] =>
    credits > 1 ? [exactly((amount * credits) / survey.unit, 'count')] : [];
  return {
    id: 'combinations',
    title: 'Combinations',
    note: 'Every win of a round counts. Pays are times the total bet. RTP is before multipliers and the cap, and As paid is after them.',
    columns: ['Combination', 'Pays', ...(credits > 1 ? ['Credits'] : []), 'Frequency', 'RTP', 'As paid'],
    rows: combinations.map(({ symbol, count, amount, kind }, slot) => [
      `${count} × ${ids[symbol]}${kind === 'win' ? '' : ` (${kind})`}`,
      exactly(amount / survey.unit, 'times'),
      ...inCredits(amount),
      perRound(survey, 'combinations', slot),
      scaled(perRound(survey, 'combinations', slot, 'percent'), amount / survey.unit / survey.cost),
      returned(survey, 'combinationPays', slot),
    ]),
  };
}

function odds({ survey, scenarios, sources }: Reading): Table {
  return {
    id: 'odds',
    title: 'Feature, jackpot and cap odds',
    note: 'Rounds that fit each scenario. max-win is the cap.',
    columns: ['Round', 'Odds'],
    rows: [
      ...scenarios.map(([name], slot) => [name, perRound(survey, 'scenarios', slot)]),
      ...sources
        .flatMap((source) => source.odds ?? [])
        .map(([label, counter, slot]) => [label, perRound(survey, `mechanic:${counter}`, slot)]),
    ],
  };
}

function visible({ survey, watched, ids, cells }: Reading): Table[] {
  return watched.map((symbol, index) => ({
    id: `visible-${ids[symbol]}`,
    title: `Visible ${ids[symbol]} as the base reels land`,
    columns: ['Visible', 'Rounds', 'Odds'],
    rows: Array.from({ length: cells + 1 }, (_, count) => {
      const slot = index * (cells + 1) + count;
      return [String(count), perRound(survey, 'visible', slot, 'percent'), perRound(survey, 'visible', slot)];
    }).filter(anySeen),
  }));
}

function countedIn({ survey, sources }: Reading): Counted {
  const mean: Counted['perRound'] = (counter, slot, unit) =>
    perRound(survey, `mechanic:${counter}`, slot, unit);
  return {
    mode: survey.mode,
    isBought: survey.opening === 'buy',
    features: sources.filter(isFeature).map(({ title }) => title),
    perRound: mean,
    lengthRows(...counters) {
      const length = survey.totals.get(`mechanic:${counters[0]}`)?.sums.length ?? 0;
      return Array.from({ length }, (_, slot) => [
        slot < length - 1 ? String(slot) : `${slot} or more`,
        ...counters.map((name) => mean(name, slot)),
      ]).filter(anySeen);
    },
  };
}

const ofMechanics =
  (ofEvaluator: boolean) =>
  (reading: Reading): Table[] =>
    reading.sources.flatMap(({ isEvaluator, tables }) =>
      isEvaluator === ofEvaluator ? (tables?.(countedIn(reading)) ?? []) : [],
    );

function distribution({ math, survey }: Reading): Table {
  return distributionTable(barsOf(math, survey));
}

export function distributionTable(bars: readonly Bar[]): Table {
  return {
    id: 'distribution',
    title: 'Win distribution',
    columns: ['Round pays', 'Odds', 'RTP'],
    rows: bars.map(({ label, rate, rtp }) => [label, rate, rtp]),
  };
}

/** Every breakdown that this math has something to put in. */
export function surveyTables(math: GameMath, survey: Survey): Table[] {
  const reading = { ...subjectsOf(math), math, survey };
  return [
    bySource,
    bySymbol,
    odds,
    distribution,
    byCombination,
    ofMechanics(true),
    visible,
    ofMechanics(false),
  ]
    .flatMap((make) => make(reading))
    .filter(({ rows }) => rows.length > 0);
}
