import { DatabaseError } from './data/driver.ts';

export type WalletQueue = <Result>(wallet: string, write: () => Promise<Result>) => Promise<Result>;

/**
 * Runs each wallet's writes one at a time, so that a wallet that is locked ties up one connection and not the whole
 * pool. When the database fails one, those behind it fail too, and do not each wait in turn.
 */
export function walletQueue(): WalletQueue {
  const lasts = new Map<string, Promise<unknown>>();
  return async (wallet, write) => {
    const result = (lasts.get(wallet) ?? Promise.resolve()).then(write, (error) =>
      error instanceof DatabaseError ? Promise.reject(error) : write(),
    );
    lasts.set(wallet, result);
    try {
      return await result;
    } finally {
      if (lasts.get(wallet) === result) lasts.delete(wallet);
    }
  };
}
