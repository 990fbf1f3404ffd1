import type { Cell, EventOf, Position, Win } from '../../engine/events.ts';
import type { ForeignRule } from '../../engine/foreign-rules.ts';
import { toAmount } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../book-unit.ts';
import type { Evidence } from './evidence.ts';
import { areSame, clusterOf, isOnLine, keyOf, matchesOf, runOf } from './win-shapes.ts';

/** A round as it stands when a board's wins are read. */
export interface Standing {
  config: PublicConfig;
  evidence: Evidence;
  cells: Cell[][];
  isFree: boolean;
  /** The running multiplier, or 1. */
  multiplier: number;
  /** The multipliers of the cells, by `keyOf`. */
  spots: Map<string, number>;
}

/** The rule by which wins of each type are formed. A game is said to have one only if it has no other. */
export const PAY_RULES = {
  line: 'paysOnLines',
  ways: 'paysByWays',
  cluster: 'paysByClusters',
  anywhere: 'paysAnywhere',
} as const satisfies Record<string, ForeignRule>;

const sum = (numbers: readonly number[]): number => numbers.reduce((all, each) => all + each, 0);
const product = (numbers: readonly number[]): number => numbers.reduce((all, each) => all * each, 1);
const factorOf = ({ factors = [] }: Win): number => product(factors.map(({ factor }) => factor));
const reelsOf = ({ cells }: Win): number[] => [...new Set(cells.map(({ col }) => col))];

function multipliersAt({ cells }: Standing, places: readonly Position[]): number[] {
  return places.map(({ col, row }) => cells[col]?.[row]?.multiplier ?? 1);
}

function testLine(standing: Standing, win: Win, matches: Position[], all: readonly Win[]): void {
  const { config, evidence } = standing;
  const isOnce = all.filter(({ line }) => line === win.line).length === 1;
  evidence.test('paysOnLines', isOnce && isOnLine(matches, win, config.lines[win.line ?? -1]));
  const carried = multipliersAt(standing, win.cells).filter((multiplier) => multiplier > 1);
  if (carried.length === 1) evidence.test('wildsMultiplyLines', factorOf(win) === sum(carried));
  if (carried.length > 1 && sum(carried) !== product(carried))
    evidence.test('wildsAddUp', factorOf(win) === sum(carried));
  if (carried.length === 0 && factorOf(win) > 1) evidence.test('unseenFactors', true);
}

function testWays(standing: Standing, win: Win, matches: Position[]): void {
  const byReel = reelsOf(win).map((reel) =>
    multipliersAt(
      standing,
      win.cells.filter(({ col }) => col === reel),
    ),
  );
  const isPlain = byReel.flat().every((multiplier) => multiplier === 1);
  const addsUp = win.ways === product(byReel.map(sum));
  standing.evidence.test('paysByWays', areSame(win.cells, runOf(matches)) && (addsUp || !isPlain));
  if (!isPlain) standing.evidence.test('wildsCountAsCells', addsUp);
}

function testCluster(
  { evidence, spots, isFree }: Standing,
  win: Win,
  matches: Position[],
  all: readonly Win[],
): void {
  evidence.test('paysByClusters', areSame(win.cells, clusterOf(matches, win)));
  const others = all.flatMap((other) => (other === win ? [] : other.cells.map(keyOf)));
  if (win.cells.some((at) => others.includes(keyOf(at)))) evidence.test('wildsJoinSeveral', true);
  const under = sum(win.cells.map((at) => spots.get(keyOf(at)) ?? 0));
  if (isFree && under > 1) evidence.test('spotsMultiply', factorOf(win) === under);
  else if (factorOf(win) > 1) evidence.test('unseenFactors', true);
}

/** Every cell of a symbol is also a cluster or a run of ways now and then, which then shows nothing. */
function testAnywhere({ evidence }: Standing, win: Win, matches: Position[]): void {
  evidence.require('paysAnywhere', areSame(win.cells, matches));
  if (!areSame(win.cells, clusterOf(matches, win)) && !areSame(win.cells, runOf(matches)))
    evidence.test('paysAnywhere', true);
}

/** math-sdk cuts a float to whole hundredths, so an amount can be 1 out. */
function isByTable({ config, multiplier }: Standing, win: Win): boolean {
  if (config.foreign?.most_counted === undefined) return true;
  const count = win.type === 'ways' ? reelsOf(win).length : win.cells.length;
  const pays = Object.entries(config.symbols.find(({ id }) => id === win.symbol)?.pays ?? {});
  const [, pay = 0] = pays.findLast(([least]) => Number(least) <= count) ?? [];
  return Math.abs(toAmount(pay * (win.ways ?? 1) * factorOf(win) * multiplier, BOOK_UNIT) - win.amount) <= 1;
}

/** A cell that is part of two wins rises twice. */
function raiseSpots({ evidence, spots, isFree }: Standing, wins: readonly Win[]): void {
  const won = wins.flatMap(({ cells }) => cells.map(keyOf));
  const raised = new Map(wins.flatMap((win) => win.spots ?? []).map((at) => [keyOf(at), at.factor]));
  for (const key of isFree ? won : []) {
    const times = won.filter((each) => each === key).length;
    evidence.test('spotsRiseByOne', raised.get(key) === (spots.get(key) ?? 0) + times);
  }
  for (const [key, factor] of raised) spots.set(key, factor);
}

const TESTS = { line: testLine, ways: testWays, cluster: testCluster, anywhere: testAnywhere };

/** `isCapped` says that these wins reach the cap, which may have cut their amounts. */
export function testWins(standing: Standing, { wins }: EventOf<'wins'>, isCapped: boolean): void {
  const { config, evidence, cells, multiplier } = standing;
  const wilds = config.symbols.filter(({ wild }) => wild).map(({ id }) => id);
  for (const win of wins) {
    for (const [type, rule] of Object.entries(PAY_RULES)) evidence.require(rule, type === win.type);
    const test = new Map(Object.entries(TESTS)).get(win.type);
    test?.(standing, win, matchesOf(cells, win.symbol, wilds), wins);
    if (isCapped) continue;
    const byTable = isByTable(standing, win);
    if (!byTable) evidence.test('paysOffTable', true);
    if (multiplier > 1) evidence.test('runningMultiplier', byTable);
  }
  raiseSpots(standing, wins);
}
