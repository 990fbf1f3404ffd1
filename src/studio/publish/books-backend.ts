import type { Backend } from '../../backends/backend.ts';
import { recentRounds } from '../../backends/remote/recent.ts';
import { betLadder } from '../../engine/bets.ts';
import type { Round } from '../../engine/events.ts';
import type { Mode } from '../../engine/game.ts';
import { toMoney, toStake } from '../../engine/money.ts';
import { PLAY_CURRENCY, STARTING_BALANCE, TOP_UP } from '../../engine/play-money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../../stake/book-unit.ts';
import { costOf } from '../../store/state.ts';

/** Plays the books that `draw` gives, on a wallet that lasts as long as the page. */
export function booksBackend(config: PublicConfig, draw: (mode: Mode) => Promise<Round>): Backend {
  const recent = recentRounds();
  let balance = STARTING_BALANCE;
  return {
    open: async () => ({ config, balance, currency: PLAY_CURRENCY, ...betLadder(BOOK_UNIT) }),
    async spin(bet, mode) {
      const round = await draw(mode);
      const [stake, payout, time] = [
        toStake(bet, costOf(config, mode)),
        toMoney(round.payout, bet, BOOK_UNIT),
        Date.now(),
      ];
      balance += payout - stake;
      return { ticket: recent.add({ id: String(time), time, bet, stake, payout, round }), balance };
    },
    bookmark: async () => {},
    markShown: async () => {},
    history: recent.list,
    async topUp() {
      balance += TOP_UP;
      return balance;
    },
  };
}
