import fc from 'fast-check';
import { expect, test } from 'vitest';
import { betLadder, fittedLadder } from '../../src/engine/bets.ts';
import { toMoney } from '../../src/engine/money.ts';

const CENT = 10_000;
const YEN = 1e6;

test('nine lines are bet in whole-cent credits, and start just under 1.00', () => {
  const { bets, defaultBet } = betLadder(900);
  expect(bets.map((bet) => bet / CENT)).toEqual([9, 18, 45, 90, 180, 450, 900, 1800, 4500, 9000]);
  expect(defaultBet).toBe(90 * CENT);
});

test('whatever the credits, there is a bet, and no bet rounds any amount', () => {
  fc.assert(
    fc.property(fc.integer({ min: 2, max: 10_000 }), fc.nat(1e7), (credits, amount) => {
      const unit = 100 * credits;
      const { bets, defaultBet } = betLadder(unit);
      expect(bets).toContain(defaultBet);
      for (const bet of bets)
        expect(BigInt(toMoney(amount, bet, unit)) * BigInt(unit)).toBe(BigInt(amount) * BigInt(bet));
    }),
    { seed: 1 },
  );
});

test("of another's bets, a finer game takes those that divide into its credits, and says so if none does", () => {
  const yen = (...bets) => ({ bets: bets.map((bet) => bet * YEN), defaultBet: 100 * YEN });
  expect(fittedLadder(yen(10, 45, 90, 100, 900), 900, YEN)).toEqual({
    ...yen(45, 90, 900),
    defaultBet: 90 * YEN,
  });
  expect(fittedLadder(yen(10, 100), 100, YEN)).toEqual(yen(10, 100));
  expect(() => fittedLadder(yen(10, 100), 900, YEN)).toThrow('must offer bets such as 9, 18, 45, 90.');
});
