import { expect, test } from 'vitest';
import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { scenarioSeeds } from '../../src/engine/scenario-search.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { nextHalt } from '../../src/store/skip.ts';
import { blankView, foldViews, openingView } from '../../src/store/view.ts';
import { shipped } from '../support/client.ts';
import { painter } from '../support/easel.ts';
import { CROWN, EMBER, FRUITS } from '../support/games.ts';

/** The same game in a finer unit: a symbol that is on no strip has a pay that hundredths cannot hold. */
function finer(game) {
  const { math } = game;
  const credits = 10 * (math.lines?.length ?? 1);
  const inCredits = ([id, symbol]) => [
    id,
    {
      ...symbol,
      pays: Object.fromEntries(Object.entries(symbol.pays ?? {}).map(([count, pay]) => [count, 10 * pay])),
    },
  ];
  const symbols = {
    ...Object.fromEntries(Object.entries(math.symbols).map(inCredits)),
    zz: { pays: { 3: 0.01 } },
  };
  return { ...game, math: { ...math, credits, symbols } };
}

/** For each event: how long it lasts, its sounds, where a skip goes, and every picture and figure at three moments. */
function shown(game, round) {
  const config = publicConfig(game);
  const terms = { config, cost: 1 };
  const views = foldViews(blankView(openingView(config).cells, round.unit ?? 100), round.events, terms);
  const paint = painter(game);
  return round.events.map((event, cursor) => {
    const shot = shotFor(config, { round, views }, cursor);
    const frames = (event.type === 'end' ? [0, 0.3, 1] : [0, 1]).map((part) => {
      const { marks, numbers } = paint(shot, part * shot.duration);
      return [marks.map(({ texture }) => texture.name).join(), numbers.map(({ text }) => text)];
    });
    const cues = shot.cues.map(({ name, level }) => name + level);
    return { frames, cues, duration: Math.round(shot.duration), halt: nextHalt(round, cursor, terms) };
  });
}

test.each([
  [FRUITS, 'win'],
  [FRUITS, 'jackpot-7'],
  [CROWN, 'big-win'],
  [EMBER, 'big-win'],
  [EMBER, 'max-win'],
])('%s shows its %s alike in hundredths and in a finer unit', (id, scenario) => {
  const game = shipped(id);
  const seeds = scenarioSeeds(game, scenario, {});
  let seed: number | undefined;
  while (seed === undefined) seed = seeds.next().value;
  const [plain, fine] = [game, finer(game)].map((each) => seededDealer(each, seed)());
  expect(fine.unit).toBeGreaterThan(100);
  expect(fine.payout / fine.unit).toBe(plain.payout / 100);
  expect(shown(game, fine)).toEqual(shown(game, plain));
});
