import { defineRules, drawIndex, type GameMath, type Hooks, type RoundState } from '../../mechanic/rules.ts';
import { cellFields, events } from './events.ts';
import { compileCycle } from './feature/compile.ts';
import { playHoldAndWin } from './feature/play.ts';
import { shownCoin } from './feature/shown-coins.ts';
import { publicHoldAndWin, publicSchema } from './public.ts';
import { scenarios } from './scenarios.ts';
import { settingsOf } from './settings.ts';

function start(round: RoundState, math: GameMath): Hooks {
  const settings = settingsOf(math);
  const symbol = round.ids.indexOf(settings.symbol);
  const rules = compileCycle(settings, symbol, round.unit);
  return {
    // Every coin shows its value, whether or not the feature follows.
    valuedSymbols: [
      {
        symbol,
        draw: () => drawIndex(rules.baseWeights, round.random),
        show(index) {
          const coin = rules.baseCoins.entries[index]?.item;
          return coin ? { coin: shownCoin(coin) } : {};
        },
      },
    ],
    feature: {
      isTriggered: () => (round.counts[symbol] ?? 0) >= rules.count,
      play: (isBought, { isTriggered }) => playHoldAndWin(round, rules, isBought, isTriggered),
    },
  };
}

export default defineRules({
  name: 'holdAndWin',
  order: 50,
  symbolRole: 'value',
  start,
  events,
  cellFields,
  counters: ['marks'],
  scenarios,
  publicPart: { schema: publicSchema, of: (math) => publicHoldAndWin(settingsOf(math)) },
  anywhereCounts: (math) => [[settingsOf(math).symbol, settingsOf(math).count]],
  shortcuts: { leastCounts: (math) => [[settingsOf(math).symbol, 1]], spinWin: 'untouched' },
});
