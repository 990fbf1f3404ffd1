import type { PublicConfig } from '../../engine/public-config.ts';
import type { Backend } from '../backend.ts';
import { DEFAULT_RETRY_POLICY } from '../remote/requests.ts';
import { styleOf } from './currencies.ts';
import { replayReply } from './replies.ts';
import { rgsAt } from './rgs.ts';
import { translateRound } from './translated-round.ts';

export interface ReplayOptions {
  server: URL;
  config: PublicConfig;
  book: { game: string; version: string; mode: string; event: string };
  amount: number;
  currency: string;
}

/** Stake's replay URL: one book, with no session and no call to a wallet. */
export function replayBackend({ server, config, book, amount, currency }: ReplayOptions): Backend {
  return {
    async open() {
      const path = [book.game, book.version, book.mode, book.event].map(encodeURIComponent).join('/');
      const reply = await rgsAt(server, DEFAULT_RETRY_POLICY)(`bet/replay/${path}`, replayReply, {
        safe: true,
      });
      const { ticket } = translateRound(
        { ...reply, amount, mode: book.mode },
        config,
        reply.costMultiplier ?? undefined,
      );
      return {
        config,
        balance: 0,
        currency,
        currencyStyle: styleOf(currency),
        bets: [amount],
        defaultBet: amount,
        replayOnly: ticket,
        remote: true,
      };
    },
    spin: () => Promise.reject(new Error('This page only replays a round.')),
    bookmark: async () => {},
    markShown: async () => {},
    history: async () => [],
  };
}
