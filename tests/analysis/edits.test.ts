import { expect, test } from 'vitest';
import { withMath } from '../../src/analysis/edits/math-files.ts';
import { withNode, withoutNode, withTyped } from '../../src/analysis/edits/yaml-edits.ts';
import { loadGame } from '../../src/engine/index.ts';
import { EMBER_MATH, edited, ember, FRUITS_CSV, FRUITS_MATH, fruits, refusal } from '../support/games.ts';

const CHERRY = ['symbols', 'CHERRY', 'pays', 3];
const comments = (yaml) => yaml.match(/#.*/g);

test('a typed number changes its own bytes and no others', () => {
  const saved = `\ufeff${FRUITS_MATH.replaceAll('\n', '\r\n')}`;
  expect(withTyped(saved, CHERRY, ' 32.5 ')).toBe(edited(saved, '{ 3: 30 }', '{ 3: 32.5 }'));
});

test.each(['0,5', '', '1 }', 'a: b', '5 # five', '*x'])(
  '%j is refused at its field, and can be typed over',
  (typed) => {
    const yaml = withTyped(FRUITS_MATH, CHERRY, typed);
    expect(refusal(() => fruits({ 'math.yaml': yaml }))).toContain(
      `symbols.CHERRY.pays.3: expected a number, found "${typed}"`,
    );
    expect(withTyped(yaml, CHERRY, '30')).toBe(FRUITS_MATH);
  },
);

test('entries come and go with the comments kept, and the math is then as it was', () => {
  const path = ['features', 'holdAndWin', 'coins', 'base', '7.5'];
  const added = withNode(EMBER_MATH, path, '4');
  expect(ember(added).math.features.holdAndWin.coins.base['7.5']).toBe(4);
  expect(comments(added)).toEqual(comments(EMBER_MATH));
  expect(ember(withoutNode(added, path)).mathHash).toBe(ember().mathHash);
});

test('a table that is not there yet is made', () => {
  const yaml = withNode(
    withNode(FRUITS_MATH, ['symbols', 'KIWI'], '{}'),
    ['symbols', 'KIWI', 'pays', '3'],
    '5',
  );
  expect(fruits({ 'math.yaml': yaml }).math.symbols.KIWI).toEqual({ pays: { 3: 5 } });
});

test('math is written back to files that load as that math', () => {
  const { math } = fruits();
  const changed = {
    ...math,
    cap: 900,
    reels: { base: math.reels.base.map((strip, reel) => strip.slice(reel)) },
  };
  const files = withMath({ 'math.yaml': FRUITS_MATH, 'reels/base.csv': FRUITS_CSV }, changed);
  expect(loadGame('', files).math).toEqual(changed);
  expect(files['math.yaml']).toBe(edited(FRUITS_MATH, 'cap: 1300', 'cap: 900'));
});
