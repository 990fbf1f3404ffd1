import { creditsIn, MONEY_UNIT, snapBet } from './money.ts';

const CENT = MONEY_UNIT / 100;
/** In cents, or in whatever is the smallest coin of the currency. */
const USUAL_BETS = [10, 20, 40, 50, 80, 100, 200, 300, 400, 500, 800, 1000, 2000, 3000, 5000, 7500, 10_000];
const CREDIT_VALUES = [1, 2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000];
const USUAL_DEFAULT = 100;
const HIGHEST_BET = Math.max(...USUAL_BETS);

/** The bets that a player can choose from, rising, and the one to start at. All are money. */
export interface BetLadder {
  bets: number[];
  defaultBet: number;
}

/**
 * The bets of a game with this unit. With a finer unit than hundredths, each is the game's credits at a whole number
 * of coins, so that no win is rounded. `coin` is the currency's smallest, as money.
 *
 * @example betLadder(900).bets; // 0.09, 0.18, 0.45, 0.90 and so on, in millionths
 */
export function betLadder(unit: number, coin: number = CENT): BetLadder {
  const credits = creditsIn(unit);
  const inCoins = credits === 1 ? USUAL_BETS : CREDIT_VALUES.map((value) => value * credits);
  const bets = inCoins.filter((bet) => bet <= HIGHEST_BET).map((bet) => bet * coin);
  return { bets, defaultBet: snapBet(bets, USUAL_DEFAULT * coin) };
}

/** What a game with this unit can use of another's ladder. It throws if that is nothing. */
export function fittedLadder({ bets, defaultBet }: BetLadder, unit: number, coin: number): BetLadder {
  const credits = creditsIn(unit);
  if (credits === 1) return { bets, defaultBet };
  const fitting = bets.filter((bet) => bet % (credits * coin) === 0).sort((a, b) => a - b);
  if (fitting.length > 0) return { bets: fitting, defaultBet: snapBet(fitting, defaultBet) };
  const examples = betLadder(unit, coin)
    .bets.slice(0, 4)
    .map((bet) => bet / MONEY_UNIT);
  throw new Error(
    `This game's bet is ${credits} credits, and none of the server's bets divides into ${credits} without rounding wins. The server must offer bets such as ${examples.join(', ')}.`,
  );
}
