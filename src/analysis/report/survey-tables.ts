import type { GameMath } from '../../engine/game.ts';
import { jackpotSymbols } from '../../engine/jackpots.ts';
import { WHOLE_BET } from '../../engine/money.ts';
import type { Band } from '../survey/bands.ts';
import type { CounterName } from '../survey/bookkeeper.ts';
import { LONGEST, SOURCES, type Subjects, subjectsOf } from '../survey/subjects.ts';
import type { Survey } from '../survey/survey.ts';
import { headlineOf, perRound, returned, scaled } from './readings.ts';
import { type Entry, exactly, type Figure, type Table } from './table.ts';

interface Reading extends Subjects {
  math: GameMath;
  survey: Survey;
}

/** A bar of the win distribution. */
export interface Bar extends Band {
  rate: Figure;
  rtp: Figure;
}

export function barsOf(math: GameMath, survey: Survey): Bar[] {
  return subjectsOf(math).bands.map((band, slot) => ({
    ...band,
    rate: perRound(survey, 'bandRounds', slot),
    rtp: returned(survey, 'bandPays', slot),
  }));
}

const anySeen = (row: Entry[]): boolean => row.some((entry) => typeof entry !== 'string' && entry.value > 0);
const isFeatured = ({ features }: GameMath): boolean => Boolean(features?.freeSpins || features?.holdAndWin);

function bySource({ math, survey }: Reading): Table {
  const { freeSpins, holdAndWin } = math.features ?? {};
  const names = {
    wins: math.lines ? 'Line wins' : 'Wins anywhere',
    multipliers: 'Added by multipliers',
    scatters: jackpotSymbols(math).length > 0 ? 'Jackpots' : 'Scatter pays',
    feature: freeSpins ? 'Free spins' : holdAndWin ? 'Hold and win' : '',
  };
  const rows = SOURCES.map((source, slot) => [names[source], returned(survey, 'sources', slot)]);
  return {
    id: 'sources',
    title: 'RTP by feature',
    columns: ['Source', 'RTP'],
    rows: [...rows.filter(anySeen), ['Total', headlineOf(survey).rtp]],
  };
}

function bySymbol({ math, survey, ids }: Reading): Table {
  const split = isFeatured(math) && survey.mode === 'base';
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
  return {
    id: 'combinations',
    title: 'Combinations',
    note: 'Every win of a round counts. Pays are times the total bet, before multipliers and the cap.',
    columns: ['Combination', 'Pays', 'Frequency', 'RTP'],
    rows: combinations.map(({ symbol, count, amount, kind }, slot) => [
      `${count} × ${ids[symbol]}${kind === 'win' ? '' : ` (${kind})`}`,
      exactly(amount / WHOLE_BET, 'times'),
      perRound(survey, 'combinations', slot),
      scaled(perRound(survey, 'combinations', slot, 'percent'), amount / WHOLE_BET / survey.cost),
    ]),
  };
}

function odds({ survey, scenarios, tiers }: Reading): Table {
  return {
    id: 'odds',
    title: 'Feature, jackpot and cap odds',
    note: 'Rounds that fit each scenario. max-win is the cap.',
    columns: ['Round', 'Odds'],
    rows: [
      ...scenarios.map(([name], slot) => [name, perRound(survey, 'scenarios', slot)]),
      ...tiers.map((tier, slot) => [`${tier} coin when the respins end`, perRound(survey, 'tiers', slot)]),
    ],
  };
}

function byLine({ math, survey }: Reading): Table {
  return {
    id: 'lines',
    title: 'Wins by payline',
    columns: ['Line', 'Wins per round', 'Frequency'],
    rows: (math.lines ?? []).map((line, slot) => [
      `Line ${slot + 1}: rows ${line.join(' ')}`,
      perRound(survey, 'lines', slot, 'percent'),
      perRound(survey, 'lines', slot),
    ]),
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

function lengthRows(survey: Survey, longest: number, counters: CounterName[]): Entry[][] {
  return Array.from({ length: longest + 1 }, (_, length) => [
    length < longest ? String(length) : `${longest} or more`,
    ...counters.map((name) => perRound(survey, name, length)),
  ]).filter(anySeen);
}

function chains({ math: { features }, survey }: Reading): Table {
  const spins = new Map<CounterName, string>();
  if (survey.mode === 'base') spins.set('baseChains', 'Base spins');
  if (features?.freeSpins) spins.set('freeChains', 'Free spins');
  return {
    id: 'chains',
    title: 'Tumble chains',
    note: 'How many rounds pass for each spin with that many tumbles.',
    columns: ['Tumbles', ...spins.values()],
    rows: features?.tumble ? lengthRows(survey, LONGEST.chain, [...spins.keys()]) : [],
  };
}

function featureLengths({ math, survey }: Reading): Table {
  const spins = math.features?.holdAndWin ? 'Respins' : 'Free spins';
  return {
    id: 'feature-lengths',
    title: `${spins} played in a feature`,
    columns: [spins, 'Odds'],
    rows: lengthRows(survey, LONGEST.feature, ['featureLengths']),
  };
}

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
  return [bySource, bySymbol, odds, distribution, byCombination, byLine, visible, chains, featureLengths]
    .flatMap((make) => make(reading))
    .filter(({ rows }) => rows.length > 0);
}
