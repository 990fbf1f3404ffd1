import { newSessionReply, type SessionReply, sessionReply, tokenText } from '../../wire/messages.ts';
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
  given: string | undefined,
  { notify }: BackendListener,
): Promise<SignedIn> {
  if (given !== undefined && !memory.guest.write(tokenText.safeParse(given).data ?? '-'))
    notify({ kind: 'notKept' });
  const guest = memory.guest.read();
  const known = guest ?? memory.token.read();
  if (known) {
    try {
      const session = await api(path, sessionReply, { token: known });
      if (!memory.token.read()) memory.token.write(known);
      return { token: known, session };
    } catch (error) {
      if (noticeOf(error).kind !== 'expired') throw error;
      memory.guest.write(undefined);
      if (guest && guest !== memory.token.read()) throw new Trouble('expired');
      notify({ kind: 'newSession' });
    }
  }
  const { token } = await api('sessions', newSessionReply, { method: 'POST' });
  // Another tab may have opened a session meanwhile. Its wallet is the one to share.
  const other = memory.token.read();
  const mine = other && other !== known ? other : token;
  if (!memory.token.write(mine)) notify({ kind: 'notKept' });
  return { token: mine, session: await api(path, sessionReply, { token: mine }) };
}
