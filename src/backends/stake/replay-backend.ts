import type { PublicConfig } from '../../engine/public-config.ts';
import type { Backend } from '../backend.ts';
import { PATIENCE } from '../remote/requests.ts';
import { styleOf } from './currencies.ts';
import { dealtOf } from './dealt.ts';
import { replayReply } from './replies.ts';
import { rgsAt } from './rgs.ts';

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
      const reply = await rgsAt(server, PATIENCE)(`bet/replay/${path}`, replayReply, { safe: true });
      const { ticket } = dealtOf(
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
        only: ticket,
        remote: true,
      };
    },
    spin: () => Promise.reject(new Error('This page only replays a round.')),
    bookmark: async () => {},
    markShown: async () => {},
    history: async () => [],
  };
}
