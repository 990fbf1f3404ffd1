import { newSessionReply, type SessionReply, sessionReply } from '../../wire/messages.ts';
import { type BackendListener, noticeOf, Trouble } from '../backend.ts';
import type { Api } from './api.ts';
import type { Memory } from './memory.ts';

export interface SignedIn {
  token: string;
  session: SessionReply;
}

/** With the token from a link, or else the stored one. If the server no longer knows that, with a new one. */
export async function signIn(
  api: Api,
  path: string,
  memory: Memory,
  { notify }: BackendListener,
): Promise<SignedIn> {
  const enter = async (token: string): Promise<SignedIn> => ({
    token,
    session: await api(path, sessionReply, { token }),
  });
  const unlessExpired = (error: unknown): undefined => {
    if (noticeOf(error).kind !== 'expired') throw error;
    return undefined;
  };
  const keep = (token: string): void => {
    if (!memory.token.write(token)) notify({ kind: 'notKept' });
  };

  const guest = memory.guest.read();
  const own = memory.token.read();
  if (guest && guest !== own) {
    const joined = await enter(guest).catch(unlessExpired);
    const others = (memory.others.read() ?? []).filter((token) => token !== guest && token !== own);
    memory.others.write(joined && own ? [own, ...others] : others);
    memory.guest.write(undefined);
    if (!joined) throw new Trouble('badLink');
    keep(guest);
    if (own) notify({ kind: 'walletJoined' });
    return joined;
  }

  memory.guest.write(undefined);
  const known = own && (await enter(own).catch(unlessExpired));
  if (known) return known;
  if (own) notify({ kind: 'newSession' });
  const { token } = await api('sessions', newSessionReply, { method: 'POST' });
  // Another tab may have opened a session meanwhile. Its wallet is the one to share.
  const other = memory.token.read();
  const mine = other && other !== own ? other : token;
  keep(mine);
  return enter(mine);
}
