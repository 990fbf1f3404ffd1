import * as z from 'zod/mini';
import { spinRequest, tokenText } from '../../wire/messages.ts';
import { type Keeper, type Kept, kept } from '../remote/kept.ts';

const pendingSchema = z.object({ token: z.string(), key: z.string(), request: spinRequest });
const topUpSchema = z.object({ token: z.string(), key: z.string(), time: z.int() });
const progressSchema = z.object({ id: z.string(), cursor: z.nullable(z.int()) });

export type Pending = z.infer<typeof pendingSchema>;

export interface Storages {
  storage: Keeper;
  /** Lasts as long as the tab. */
  tabStorage: Keeper;
}

/** What a browser keeps about one server. Every key has the server's URL, so a token can reach no other. */
export interface Memory {
  token: Kept<string>;
  /** A token that came in a link. This tab keeps it until the server has accepted it, and it is then the browser's. */
  guest: Kept<string>;
  /** The tokens that links have replaced, newest first. */
  others: Kept<string[]>;
  /** A top-up that may or may not have reached the server. */
  topUp: Kept<z.infer<typeof topUpSchema>>;
  /** A spin that may or may not have reached the server. */
  pending: Kept<Pending>;
  /** This tab's own copy of that, which another tab's spin cannot overwrite. */
  ownPending: Kept<Pending>;
  /** How far the last round has been shown; null is all of it. It is ahead of the server's note. */
  progress: Kept<z.infer<typeof progressSchema>>;
}

export function memoryOf(server: URL, game: string, { storage, tabStorage }: Storages): Memory {
  const key = `reelwright.server ${server.href}`;
  return {
    token: kept(storage, `${key} token`, tokenText),
    guest: kept(tabStorage, `${key} guest`, tokenText),
    others: kept(storage, `${key} others`, z.array(tokenText)),
    topUp: kept(storage, `${key} top-up`, topUpSchema),
    pending: kept(storage, `${key} pending ${game}`, pendingSchema),
    ownPending: kept(tabStorage, `${key} pending ${game}`, pendingSchema),
    progress: kept(storage, `${key} progress ${game}`, progressSchema),
  };
}
