import {
  cellsOf,
  defineRules,
  type GameMath,
  leastPayingCounts,
  paytable,
  type Scenario,
} from '../../mechanic/rules.ts';
import { clusterReader } from './cluster-wins.ts';

declare module '../../mechanic/rules.ts' {
  interface Counters {
    /** The size of the round's largest winning cluster. */
    largestCluster: number;
  }
}

function scenarios(math: GameMath): Record<string, Scenario> {
  const least = Math.min(...paytable(math).flatMap(({ pays }) => pays.map(({ count }) => count)));
  const size = Math.min(2 * least, cellsOf(math.board));
  return { 'big-cluster': (round) => round.largestCluster >= size && !round.feature };
}

export default defineRules({
  name: 'clusters',
  order: 13,
  start: (round, math) => ({ findWins: clusterReader(round, math) }),
  wins: { types: ['cluster'] },
  counters: ['largestCluster'],
  scenarios,
  shortcuts: { leastCounts: leastPayingCounts, noDraws: true, spinWin: 'adds' },
});
