import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { paysAnywhere } from '../../src/mechanics/anywhere/help.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { readConfig } from '../../src/stake/config-fe.ts';
import { blankView, foldViews, openingView } from '../../src/store/view.ts';
import { output } from '../support/cli.ts';
import { eventsOf } from '../support/games.ts';
import { NO_SAMPLES, SAMPLES, sampleLines } from '../support/samples.ts';

const configFile = (game) => `${SAMPLES}/stake/${game}/config_fe_${game}.json`;
const configOf = (game) => readConfig(game, readFileSync(configFile(game), 'utf8'));
const ofType = (book, type) => book.events.filter((event) => event.type === type);

describe.skipIf(NO_SAMPLES)("math-sdk's samples", () => {
  for (const game of ['0_0_scatter', '0_0_lines']) {
    test.each(['base', 'bonus'])(
      `every %s book of ${game} gives its boards and payout, and can be staged`,
      (mode) => {
        const file = `stake/${game}/books_${mode}.jsonl`;
        const [books, config] = [sampleLines(file), configOf(game)];
        const rounds = output('books', `${SAMPLES}/${file}`, '--config', configFile(game))
          .trim()
          .split('\n')
          .map(JSON.parse);
        expect(rounds.map(({ payout, mode }) => [payout, mode])).toEqual(
          books.map((book) => [book.payoutMultiplier, mode === 'base' ? 'base' : 'buy']),
        );

        rounds.forEach((round, index) => {
          const book = books[index];
          const names = (cells) => cells.map((column) => column.map(({ symbol }) => symbol));
          expect(eventsOf(round, 'board').map(({ cells }) => names(cells))).toEqual(
            ofType(book, 'reveal').map(({ board }) =>
              board.map((column) => column.slice(1, -1).map(({ name }) => name)),
            ),
          );
          const views = foldViews(blankView(openingView(config).cells, 100), round.events, {
            config,
            cost: 1,
          });
          round.events.forEach((event, at) => {
            const { cells, total } = views[at];
            shotFor(config, { round, views }, at).dispose();
            expect(views[at + 1].total).toBeGreaterThanOrEqual(total);
            // Wins after a tumble name the cells that our refills put there, and a count-anywhere win names them all.
            for (const win of event.wins ?? []) {
              const shown = win.cells.map(({ col, row }) => cells[col][row].symbol);
              expect(shown.filter((symbol) => symbol !== win.symbol && symbol !== 'W')).toEqual([]);
              if (win.type === 'line')
                expect(win.cells.map(({ row }) => row)).toEqual(
                  config.lines[win.line].slice(0, shown.length),
                );
              else
                expect(cells.flat().filter(({ symbol }) => symbol === win.symbol)).toHaveLength(shown.length);
            }
            if (event.type === 'multiply')
              expect(event.cells.reduce((sum, { col, row }) => sum + cells[col][row].factor, 0)).toBe(
                event.factor,
              );
            if (event.type === 'end') expect(total).toBe(book.payoutMultiplier);
          });
          expect(eventsOf(round, 'freeSpin').at(-1)?.number).toBe(
            ofType(book, 'updateFreeSpin').at(-1)?.total,
          );
          const [end] = eventsOf(round, 'freeSpinsEnd');
          if (end) expect(end.win).toBe(book.payoutMultiplier - ofType(book, 'setTotalWin')[0].amount);
        });
      },
    );
  }

  test('config_fe gives the paytable in bands, the lines and the modes', () => {
    const [scatter, lines] = ['0_0_scatter', '0_0_lines'].map(configOf);
    expect(scatter).toMatchObject({
      board: { reels: 6, rows: 5 },
      pay: 'anywhere',
      max_win: 5000,
      scatter_symbols: ['S'],
    });
    expect([scatter.symbols[0].id, scatter.symbols[0].pays]).toEqual([
      'H1',
      { 8: 3, 9: 7.5, 11: 15, 14: 60 },
    ]);
    expect(scatter.modes.map(({ name, cost }) => [name, cost])).toEqual([
      ['base', 1],
      ['buy', 200],
    ]);
    expect([lines.lines.length, lines.lines[3], lines.features.tumble]).toEqual([20, [0, 1, 2, 1, 0], false]);
    expect(lines.symbols.find(({ wild }) => wild)).toMatchObject({ id: 'W', pays: { 3: 10, 4: 20, 5: 50 } });
  });
});

test.skipIf(NO_SAMPLES).each([
  ['scatter', { anywhere: true, tumble: true }],
  ['cluster', { anywhere: false, tumble: true }],
  ['ways', { anywhere: false, tumble: false }],
  ['lines', { anywhere: false, tumble: false }],
])('the help of the %s game claims only the rules that it has', (kind, rules) => {
  const config = configOf(`0_0_${kind}`);
  expect({ anywhere: paysAnywhere(config), tumble: config.features.tumble }).toEqual(rules);
});
