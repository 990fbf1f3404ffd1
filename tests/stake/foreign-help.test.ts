import { describe, expect, test } from 'vitest';
import { readConfigFile } from '../../src/cli/stake/disk-files.ts';
import { restingShot, shotFor } from '../../src/stage/shots/shot-for.ts';
import { fromConfigFe } from '../../src/stake/config-fe.ts';
import { surveyed } from '../../src/stake/survey/survey.ts';
import { translate } from '../../src/stake/translate.ts';
import { en } from '../../src/text/en.ts';
import { LANGUAGES } from '../../src/text/languages.ts';
import { socialWords } from '../../src/text/social.ts';
import { easel, showingOf } from '../support/easel.ts';
import { typesOf } from '../support/games.ts';
import { NO_SAMPLES } from '../support/samples.ts';
import {
  at,
  CONFIG_FE,
  FEATURE,
  FREE_SPIN,
  final,
  LOSS,
  PLAIN,
  reveal,
  TINY,
  total,
} from '../support/sdk-books.ts';
import { helpOfConfig } from '../support/shown.ts';
import { configFile, SDK_GAMES, surveyedConfig } from '../support/stake-samples.ts';

/** A phrase from each rule that the help can state. */
const RULES = {
  lines: 'Each line pays once',
  ways: 'every such way is paid',
  clusters: 'joined side to side',
  anywhere: 'wherever they land',
  offTable: 'differ from these amounts',
  unseen: 'nothing on the reels shows',
  shared: 'several clusters at once',
  tumbles: 'winning symbols burst',
  lineWilds: 'multiplies each line win',
  added: 'holds several, they are added',
  cells: 'counts as that many symbols',
  orbs: 'multiplied by their sum',
  trigger: 'start free spins.',
  retrigger: 'enough of them add more',
  running: 'rises by 1 with each tumble. It starts again at ×1',
  expands: 'cover its whole reel',
  late: 'In that spin it counts as one cell',
  stays: 'stays there for the rest of the free spins. Its multiplier can change',
  spots: 'each later win adds 1',
  respins: 'sets the counter back to 3. When the respins are over',
};

async function statedBy(config) {
  const help = await helpOfConfig(config);
  return Object.keys(RULES)
    .filter((rule) => help.includes(RULES[rule]))
    .join(' ');
}

const after = (config, ...books) =>
  surveyed(config, [
    {
      name: 'base',
      books: books.map((events, id) => ({ id, payoutMultiplier: events.at(-1).amount, events })),
    },
  ]);
const paying = (board, win, positions, more = {}) => [
  board,
  { type: 'winInfo', totalWin: win, wins: [{ symbol: 'A', win, positions: at(...positions), ...more }] },
  total(win),
  final(win),
];
const ALL_A = [
  [0, 1],
  [0, 2],
  [1, 1],
];
const BOARD = reveal('B A A B', 'B A B B');
const WAYS = paying(BOARD, 200, ALL_A, { meta: { ways: 2 } });

test.each([
  ['ways', [WAYS]],
  ['', [LOSS]],
  ['offTable', [paying(BOARD, 300, ALL_A, { meta: { ways: 3 } }), paying(BOARD, 900, ALL_A)]],
  ['ways offTable', [WAYS, paying(BOARD, 500, ALL_A, { meta: { ways: 2 } })]],
  ['clusters', [paying(BOARD, 100, ALL_A, { clusterSize: 3 })]],
  // Cells that touch only at a corner.
  [
    '',
    [
      paying(
        reveal('B A B B', 'B B A B'),
        100,
        [
          [0, 1],
          [1, 2],
        ],
        { clusterSize: 2 },
      ),
    ],
  ],
  // These cells would win by ways or as a cluster too.
  ['', [paying(BOARD, 100, ALL_A)]],
  ['', [WAYS, paying(BOARD, 100, ALL_A, { clusterSize: 3 })]],
])('the help states "%s" for made-up books %#', async (rules, books) => {
  expect(await statedBy(after(TINY, ...books))).toBe(rules);
});

test('a count of scatters that gave different numbers of spins is not listed', () => {
  const awarding = (totalFs, ...cells) => [
    PLAIN,
    { type: 'freeSpinTrigger', totalFs, positions: at(...cells) },
    final(0),
  ];
  const config = after(TINY, awarding(5, [0, 1]), awarding(6, [0, 1]), awarding(8, [0, 1], [1, 1]));
  expect(config.foreign.shown.spins).toEqual({ 2: 8 });
});

test('a book that needs a mechanic which neither the symbols nor a surveyed book did is refused with its name', () => {
  expect(translate(FEATURE, after(TINY, LOSS), 'base').round.payout).toBe(300);
  expect(() => translate(WAYS, after(TINY, LOSS), 'base')).toThrow('"winInfo", needs the mechanic "ways"');
});

test('a wild covers its reel before the wins only if they run through the cells that it covers', () => {
  const typesWith = (...positions) => {
    const [, wins] = paying(BOARD, 100, positions);
    const wild = { type: 'newExpandingWilds', newWilds: [{ reel: 1, row: 1, mult: 1 }] };
    const held = { type: 'updateExpandingWilds', existingWilds: wild.newWilds };
    const book = [
      { ...FREE_SPIN, total: 2 },
      ...[reveal('B A A B', 'B W B B'), wild, wins, total(100)],
      ...[FREE_SPIN, reveal('B B B B', 'B W W B'), held, final(100)],
    ];
    return typesOf(translate(book, TINY, 'buy').round)
      .slice(2, -2)
      .join(' ');
  };
  expect(typesWith([0, 1], [1, 1])).toBe('board wins wildsExpand freeSpin wildsHeld');
  expect(typesWith([0, 2], [1, 2])).toBe('board wildsExpand wins freeSpin wildsHeld');
});

test('reels of different heights are shown, whether the config states them or they change from spin to spin', async () => {
  const stated = fromConfigFe({ ...CONFIG_FE, numRows: [3, 1] });
  const tall = paying(
    reveal('B A B A B', 'B A B'),
    200,
    [
      [0, 1],
      [0, 3],
      [1, 1],
    ],
    { meta: { ways: 2 } },
  );
  const drawn = after(fromConfigFe({ ...CONFIG_FE, numRows: [3, 3] }), tall, WAYS);
  for (const config of [after(stated, tall), drawn]) {
    const showing = showingOf(config, translate(tall, config, 'base').round);
    const { cells, wins } = showing.views.at(-1);
    const paint = easel({ id: 'tiny', theme: { format: 1 } });
    const landing = shotFor(config, showing, 0);
    expect(paint(landing, landing.duration)).toEqual(paint(restingShot(config, showing.views[1])));
    expect([cells.map(({ length }) => length), wins[0].cells.length]).toEqual([[3, 1], 3]);
    expect(await statedBy(config)).toBe('ways');
  }
  expect(await helpOfConfig(after(stated, tall))).toContain('Ways to win 3 ');
  expect(() => translate(WAYS, stated, 'base')).toThrow('not 3-1');
});

describe.skipIf(NO_SAMPLES)("the help of math-sdk's games", () => {
  test.each([
    ['lines', 'lines lineWilds added trigger retrigger', '5 15 free spins 4 12 free spins 3 8 free spins'],
    ['scatter', 'anywhere tumbles orbs trigger retrigger running', '×2, ×4, ×5, ×7, and ×10'],
    ['ways', 'ways cells trigger retrigger', 'Ways to win 243'],
    ['cluster', 'clusters unseen shared tumbles trigger retrigger spots', 'H1 13–36 60.00'],
    [
      'expwilds',
      'lines lineWilds added trigger expands late stays respins',
      'start respins at once for 50.00',
    ],
  ])('%s states the rules that it has, and no others', async (game, rules, detail) => {
    const config = await surveyedConfig(game);
    expect(await statedBy(config)).toBe(rules);
    const help = await helpOfConfig(config);
    expect(help).toContain(detail);
    expect(help).toContain(`start free spins at once for ${SDK_GAMES[game].bonus}.00`);
    expect(await helpOfConfig(config, socialWords)).not.toMatch(/\b(pays?|paid|bets?|buy)\b/i);
    for (const { load } of Object.values(LANGUAGES)) {
      const words = await load();
      expect(/Only what is known|undefined/.test(await helpOfConfig(config, words))).toBe(words === en);
    }
  });

  test.each(Object.keys(SDK_GAMES))('%s states no rule from its config_fe alone', async (game) => {
    const config = readConfigFile(configFile(game));
    expect(await statedBy(config)).toBe('');
    expect(await helpOfConfig(config)).not.toMatch(/free spins|respins/i);
  });
});
