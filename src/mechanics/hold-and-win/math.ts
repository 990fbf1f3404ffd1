import {
  defineMechanic,
  type GameMath,
  type Mechanic,
  type Report,
  usesMechanic,
} from '../../mechanic/index.ts';
import { COIN_LOOKS } from './coin-looks.ts';
import { withCoinsTilted } from './coin-weights.ts';
import { faults } from './faults.ts';
import { QuickCycle } from './quick/cycle.ts';
import rules from './rules.ts';
import { settings } from './schema.ts';
import { ladderOf, settingsOf } from './settings.ts';
import * as sounds from './sounds.ts';
import { warnings } from './warnings.ts';

export type * from './events.ts';
export type * from './public.ts';
export type * from './scenarios.ts';
export type * from './schema.ts';

const PATH = ['features', 'holdAndWin'];
/** Longer cycles are counted with these. */
const LONGEST = 60;

const prizes: Mechanic['prizes'] = (math) => {
  const { jackpots = {}, fullBoardAward } = settingsOf(math);
  const amounts = Object.entries(jackpots).map(([tier, amount]) => ({ keys: ['jackpots', tier], amount }));
  if (typeof fullBoardAward === 'number') amounts.push({ keys: ['fullBoardAward'], amount: fullBoardAward });
  return amounts.map(({ keys, amount }) => [[...PATH, ...keys], amount]);
};

function report(math: GameMath): Report {
  const tiers = ladderOf(settingsOf(math));
  return {
    counters: { respins: LONGEST + 1, tiers: tiers.length },
    odds: tiers.map(([tier], slot) => [`${tier} coin when the respins end`, 'tiers', slot]),
    tables: ({ lengthRows }) => [
      {
        id: usesMechanic(math, 'freeSpins') ? 'respin-lengths' : 'feature-lengths',
        title: 'Respins played in a feature',
        columns: ['Respins', 'Odds'],
        rows: lengthRows('respins'),
      },
    ],
  };
}

export default defineMechanic({
  ...rules,
  title: 'Hold and win',
  cues: Object.values(sounds).map(({ name }) => name),
  schema: { settings },
  triggers(math) {
    const { symbol, count } = settingsOf(math);
    return [{ symbol, count, path: [...PATH, 'count'], reelSet: 'base' }];
  },
  excludes: ['tumble'],
  faults,
  warnings,
  prizes,
  tiers: (math) =>
    ladderOf(settingsOf(math)).map(([name, multiple]) => ({
      name,
      multiple,
      path: [...PATH, 'jackpots', name],
    })),
  hasJackpots: (math) => ladderOf(settingsOf(math)).length > 0,
  art({ features }) {
    const tiers = Object.keys(features?.holdAndWin?.jackpots ?? {}).map((tier) => `tier-${tier}`);
    const coins = [...Object.keys(COIN_LOOKS), ...tiers].map((name) => `coins/${name}`);
    return ['socket', 'lamp-on', 'lamp-off', ...coins];
  },
  sharedPictures({ features, foreign }) {
    const symbol = features.hold_and_win?.symbol ?? foreign?.prize;
    return symbol === undefined ? {} : { [symbol]: 'coin' };
  },
  quickPlay(round, math) {
    const cycle = new QuickCycle(round, math);
    return (_, { isTriggered }) => cycle.play(isTriggered);
  },
  report,
  tuning: { weights: { name: 'coin weights', tilted: withCoinsTilted } },
});
