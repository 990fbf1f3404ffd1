import { expect, test } from 'vitest';
import { numbers } from '../../src/text/numbers.ts';

const play = numbers('en', 'XXX');

test('a balance is never rounded up', () => {
  expect([999_999, 1_000_000_000, 1_290_000, 4_350_000].map(play.balance)).toEqual([
    '0.99',
    '1,000.00',
    '1.29',
    '4.35',
  ]);
});

test('a win below a cent is not shown as nothing', () => {
  expect([5_000, 30_000].map(play.money)).toEqual(['0.005', '0.03']);
});

test('currencies keep their own decimals', () => {
  expect(numbers('en', 'JPY').balance(1_500_900_000)).toBe('¥1,500');
  expect(numbers('de', 'EUR').money(1_234_500_000)).toBe('1.234,50\u00a0€');
});
