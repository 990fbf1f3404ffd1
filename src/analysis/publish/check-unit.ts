import type { GameMath } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';
import { creditsOf, paytable, unitOf } from '../../engine/paytable.ts';
import { withVariants } from '../../engine/registry.ts';
import { BOOK_UNIT } from '../../stake/book-unit.ts';

/** The numbers of credits with which a pay of whole credits is a whole number of hundredths. */
const DIVISORS = [1, 2, 4, 5, 10, 20, 25, 50, 100];

/** Refuses a game whose pays a book would have to round, and says what to do. */
export function checkBookUnit(math: GameMath): void {
  const [unit, credits] = [unitOf(math), creditsOf(math)];
  if (unit === BOOK_UNIT) return;
  const perCredit = unit / credits;
  const [example] = withVariants(math)
    .flatMap(paytable)
    .flatMap(({ id, pays }) =>
      pays
        .filter(({ amount }) => (amount * BOOK_UNIT) % unit !== 0)
        .map(({ count, amount }) => `${count} × ${id} pays ${amount / perCredit}/${credits} of the bet`),
    );
  const distance = (other: number): number => Math.abs(Math.log(other / credits));
  const [nearest] = DIVISORS.filter((other) => unitOf({ ...math, credits: other }) === BOOK_UNIT).sort(
    (a, b) => distance(a) - distance(b),
  );
  throw new GameError(
    [
      `Stake's books cannot carry this game. They hold whole hundredths of the bet, but its bet is ${credits} credits, and ${example}. Rounding would change the wins and the RTP.`,
      `For Stake, set "credits: ${nearest}" in a copy of math.yaml. That changes the RTP, so run "reelwright tune" on the copy, and export that.`,
      'Or add --round-pays, which exports a copy with each pay at the nearest hundredth, and lists the changes.',
      'As it is, the game plays with "reelwright play", "reelwright serve" and open-rgs.',
    ].join('\n'),
  );
}
