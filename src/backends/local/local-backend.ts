import { betLadder } from '../../engine/bets.ts';
import type { Game } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { toMoney, toStake } from '../../engine/money.ts';
import { unitOf } from '../../engine/paytable.ts';
import { PLAY_CURRENCY, TOP_UP } from '../../engine/play-money.ts';
import { publicConfig } from '../../engine/public-config.ts';
import { readRound } from '../../engine/read-round.ts';
import { type Backend, type BackendListener, NoticeError, type Ticket } from '../backend.ts';
import { roundOrProblem } from '../round-or-problem.ts';
import type { RoundSource } from './round-source.ts';
import type { StoredRound } from './save.ts';
import { type SaveHost, SaveStore } from './save-store.ts';

/**
 * Plays a game on the engine in this page, with a play-money wallet in the browser's storage.
 * Given the id of a round in the history, it only replays that.
 */
export function localBackend(game: Game, deal: RoundSource, host: SaveHost, replayId?: string): Backend {
  let listener: BackendListener | undefined;
  const ladder = betLadder(unitOf(game.math));
  const log = host.log(game.id);
  const saves = new SaveStore(host, (notice) => listener?.notify(notice));

  return {
    async open(given) {
      listener = given;
      const { balance, unfinished } = await saves.update((save) => save);
      host.watch(() => given.balanceChanged(saves.peek().balance));
      const mine = unfinished.find((round) => round.game === game.id);
      // A reload may have come before the history had it.
      if (mine) log.add(mine);
      const cursor = mine ? saves.readProgress(game.id, mine.id) : null;
      const linked =
        replayId === undefined ? undefined : (await log.list()).find(({ id }) => id === replayId);
      if (replayId !== undefined && !linked) throw new NoticeError('unknownRound');
      return {
        config: publicConfig(game),
        balance,
        currency: PLAY_CURRENCY,
        ...ladder,
        wallet: { name: 'local' },
        ...(linked
          ? { replayOnly: ticketOf(linked) }
          : mine && cursor !== null && { unfinished: { ticket: ticketOf(mine), cursor } }),
      };
    },

    async spin(bet, mode) {
      if (!ladder.bets.includes(bet)) throw new RangeError(`${bet} millionths is not one of the bets.`);
      const stake = toStake(bet, checkMode(game.math, mode).cost);
      const round = deal(mode);
      const payout = toMoney(round.payout, bet, round.unit);
      const id = crypto.getRandomValues(new Uint32Array(2)).join('-');
      const ticket = { id, game: game.id, time: Date.now(), bet, stake, payout, round };
      // Stake, payout and the round go in one write, so no reload can come between them.
      const { balance, unfinished } = await saves.update((save) => {
        if (save.balance < stake) return save;
        const others = save.unfinished.filter((each) => each.game !== game.id);
        return { ...save, balance: save.balance - stake + payout, unfinished: [...others, ticket] };
      });
      if (!unfinished.includes(ticket)) return { refused: { kind: 'tooLittleMoney' }, balance };
      log.add(ticket);
      return { ticket, balance };
    },

    history: async () => (await log.list()).map(ticketOf),

    bookmark: async (id, cursor) => saves.writeProgress(game.id, id, cursor),

    async markShown(id) {
      saves.writeProgress(game.id, id, null);
      await saves.update((save) => ({
        ...save,
        unfinished: save.unfinished.filter((round) => round.id !== id),
      }));
    },

    topUp: async () => (await saves.update((save) => ({ ...save, balance: save.balance + TOP_UP }))).balance,
  };
}

function ticketOf(stored: StoredRound): Ticket {
  return { ...stored, round: roundOrProblem(() => readRound(stored.round)) };
}
