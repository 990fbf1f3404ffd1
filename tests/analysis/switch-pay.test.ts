import { expect, test } from 'vitest';
import { withPay } from '../../src/analysis/edits/switch-pay.ts';
import { loadGame, publicConfig } from '../../src/engine/index.ts';
import { filesOf } from '../support/games.ts';
import { LINES, wildGame } from '../support/wild-games.ts';

const { reels, ...math } = wildGame({
  ...LINES,
  direction: 'both',
  symbols: { W: { wild: true, pays: { 3: 9 } } },
}).math;
const FILES = filesOf(math, reels.base);
const paysOf = (game, id) => publicConfig(game).symbols.find((symbol) => symbol.id === id).pays;

test('a game loads after each change of evaluator, and its pays keep their worth', () => {
  let files = FILES;
  for (const pay of ['ways', 'lines', 'ways']) {
    files = { ...files, 'math.yaml': withPay(files, pay) };
    const game = loadGame('switched', files);
    expect(game.math.pay).toBe(pay);
    expect(game.math.lines?.length).toBe(pay === 'lines' ? 3 : undefined);
    expect(paysOf(game, 'A')).toEqual({ 3: 2, 4: 5, 5: 10 });
  }
});

test('math that cannot be read gets the new name, and nothing else', () => {
  const yaml = FILES['math.yaml'].replace('cap: 5000', 'cap: many');
  expect(withPay({ ...FILES, 'math.yaml': yaml }, 'ways')).toBe(yaml.replace('pay: lines', 'pay: ways'));
});
