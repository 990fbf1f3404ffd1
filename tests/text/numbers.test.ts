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

test.each([
  ['en', '5,000×', '×1,000', '2.5×'],
  ['de', '5.000×', '×1.000', '2,5×'],
  // Spanish groups from five digits on, in money too.
  ['es', '5000×', '×1000', '2,5×'],
])('multiples and multipliers are grouped as %s groups money', (locale, ...expected) => {
  const { times, factor } = numbers(locale, 'XXX');
  expect([times(5000), factor(1000), times(2.5)]).toEqual(expected);
});
