import { describe, expect, test } from 'vitest';
import { readConfigFile } from '../../src/cli/stake/disk-files.ts';
import { readRound } from '../../src/engine/index.ts';
import { mechanicsOfConfig } from '../../src/engine/mechanics-of-config.ts';
import { restingShot, shotFor } from '../../src/stage/shots/shot-for.ts';
import { ourMode } from '../../src/stake/modes.ts';
import { translate } from '../../src/stake/translate.ts';
import { output } from '../support/cli.ts';
import { easel, showingOf } from '../support/easel.ts';
import { eventsOf } from '../support/games.ts';
import { NO_SAMPLES } from '../support/samples.ts';
import { booksFile, booksOf, configFile, SDK_GAMES, surveyedConfig } from '../support/stake-samples.ts';

const ofType = (book, type) => book.events.filter((event) => event.type === type);
const statedConfig = (game) => readConfigFile(configFile(game));

/** What is wrong with an event, given the view before it. Each check goes by the book's own figures. */
function faultsOf(event, { cells, spots }, config) {
  const faults = [];
  for (const win of event.wins ?? []) {
    const shown = win.cells.map(({ col, row }) => cells[col][row]);
    const factor = win.factors?.[0].factor ?? 1;
    const sum = (values) => values.reduce((all, value = 0) => all + value, 0) || 1;
    if (shown.some(({ symbol }) => symbol !== win.symbol && symbol !== 'W')) faults.push('a stranger wins');
    if (win.type === 'line' && win.cells.some(({ col, row }) => config.lines[win.line][col] !== row))
      faults.push('a win is off its line');
    if (win.type === 'line' && factor !== sum(shown.map(({ multiplier }) => multiplier)))
      faults.push("a line's factor is not on its wilds");
    const under = win.cells.map(
      (at) => spots?.shown.find(({ col, row }) => col === at.col && row === at.row)?.factor,
    );
    if (win.spots && win.amount < 500_000 && factor !== sum(under))
      faults.push("a cluster's factor is not on its spots");
  }
  const gathered =
    event.type === 'multiply' && event.cells.reduce((sum, { col, row }) => sum + cells[col][row].factor, 0);
  return gathered && gathered !== event.factor ? ['a multiplier is not on the board'] : faults;
}

describe.skipIf(NO_SAMPLES).each(Object.keys(SDK_GAMES))("math-sdk's %s game", (game) => {
  test.each(Object.entries(SDK_GAMES[game]))(
    'every %s book, at a cost of %i, gives its boards and payout, and can be staged',
    async (name, cost) => {
      const [books, config] = [booksOf(game, name), await surveyedConfig(game)];
      const bare = await surveyedConfig(game, false);
      const mode = ourMode(config, name);
      expect([mode.cost, ourMode(bare, name).cost]).toEqual([cost, cost]);
      const printed = output('books', booksFile(game, name), '--config', configFile(game)).trim().split('\n');
      expect(printed).toHaveLength(books.length);
      const paint = easel({ id: game, theme: { format: 1 } });
      const painted = new Set();

      books.forEach((book, index) => {
        const { events, payoutMultiplier: payout } = book;
        const { round } = translate(events, config, mode.name);
        const withFactors = JSON.stringify({ ...round, payout }).replace(
          /"symbol":"\w+","multiplier":(\d+)/g,
          '$&,"factor":$1',
        );
        expect(readRound(JSON.parse(printed[index]))).toEqual(JSON.parse(withFactors));
        expect(translate(events, bare, ourMode(bare, name).name).round.events).toHaveLength(
          round.events.length,
        );
        const landed = ofType(book, 'reveal').map(({ board }) => board.map((column) => column.slice(1, -1)));
        const showing = showingOf(config, round);
        const { views } = showing;
        const boards = round.events.flatMap(({ type }, at) => {
          const { cells, holdAndWin } = views[at + 1];
          if (type === 'board') return [cells.map((column) => column.map(({ symbol }) => symbol))];
          return type === 'respin'
            ? [holdAndWin.coins.map((column) => column.map((coin) => (coin ? 'P' : 'X')))]
            : [];
        });
        expect(String(boards)).toBe(String(landed.flat(2).map((cell) => cell.name)));
        expect(round.events.flatMap((event, at) => faultsOf(event, views[at], config))).toEqual([]);
        const totals = views.map(({ total }) => total);
        expect(totals).toEqual(totals.toSorted((a, b) => a - b));
        expect(totals.at(-2)).toBe(payout);
        for (const { win } of eventsOf(round, 'freeSpinsEnd')) {
          expect(win).toBe(payout - ofType(book, 'setTotalWin')[0].amount);
          expect(eventsOf(round, 'freeSpin').at(-1).number).toBe(ofType(book, 'updateFreeSpin').length);
        }

        round.events.forEach((event, at) => {
          const shot = shotFor(config, showing, at);
          const trait = `${round.events[at - 1]?.type} ${event.type} ${views[at].features} ${views[at + 1].shown.withheld}`;
          if (!painted.has(trait))
            expect(paint(shot, shot.duration), trait).toEqual(paint(restingShot(config, views[at + 1])));
          painted.add(trait);
          shot.dispose();
        });
      });
    },
  );
});

describe.skipIf(NO_SAMPLES)("math-sdk's configs", () => {
  test('config_fe gives the paytable in bands, and the lines', () => {
    const [scatter, lines] = ['scatter', 'lines'].map(statedConfig);
    expect(scatter).toMatchObject({ board: { reels: 6, rows: 5 }, max_win: 5000, scatter_symbols: ['S'] });
    expect([scatter.symbols[0].id, scatter.symbols[0].pays]).toEqual([
      'H1',
      { 8: 3, 9: 7.5, 11: 15, 14: 60 },
    ]);
    expect([lines.lines.length, lines.lines[3]]).toEqual([20, [0, 1, 2, 1, 0]]);
    expect(lines.symbols.find(({ wild }) => wild)).toMatchObject({ id: 'W', pays: { 3: 10, 4: 20, 5: 50 } });
  });

  test.each([
    ['lines', 'lines freeSpins wildMultipliers'],
    ['scatter', 'anywhere tumble freeSpins multipliers'],
    ['ways', 'ways freeSpins wildMultipliers'],
    ['cluster', 'clusters tumble freeSpins spots'],
    ['expwilds', 'lines expandingWilds freeSpins heldWilds holdAndWin wildMultipliers'],
  ])('the %s game loads only %s, and its bonus starts free spins', async (game, names) => {
    for (const config of [await surveyedConfig(game), await surveyedConfig(game, false)]) {
      expect(mechanicsOfConfig(config).join(' ')).toBe(names);
      expect(['base', 'bonus', 'superspin'].map((name) => ourMode(config, name)?.feature)).toEqual([
        undefined,
        'freeSpins',
        game === 'expwilds' ? 'holdAndWin' : undefined,
      ]);
    }
  });
});
