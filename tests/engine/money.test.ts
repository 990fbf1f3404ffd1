import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toMoney } from '../../src/engine/index.ts';

test.each([
  [2550, 1_000_000, 25_500_000],
  [30, 100_000, 30_000],
  [1_000_000, 100_000_000, 1_000_000_000_000],
  [0, 1_000_000, 0],
  [199, 1, 1],
  [999_999, 99_999_999_999, 999_998_999_990_000],
])('%i hundredths of a bet of %i millionths are %i', (hundredths, bet, money) => {
  expect(toMoney(hundredths, bet)).toBe(money);
});

test('money is never rounded up, and loses less than a millionth', () => {
  const property = fc.property(fc.nat(1_000_000), fc.nat(100_000_000), (hundredths, bet) => {
    const lost = hundredths * bet - 100 * toMoney(hundredths, bet);
    return Number.isInteger(toMoney(hundredths, bet)) && lost >= 0 && lost < 100;
  });
  fc.assert(property, { seed: 4 });
});
