import type * as z from 'zod/mini';
import { type Notice, NoticeError } from '../backend.ts';
import {
  type HttpRequest,
  isTransient,
  type RetryPolicy,
  send,
  sendWithRetries,
  validated,
} from '../remote/requests.ts';
import { errorReply } from './replies.ts';

/** Each of these means that the call was not carried out. After any other code, money may have moved. */
const REFUSALS = new Map<string, Notice['kind']>([
  ['ERR_IPB', 'tooLittleMoney'],
  ['ERR_IS', 'signedOut'],
  ['ERR_ATE', 'signedOut'],
  ['ERR_SCR', 'signedOut'],
  ['ERR_OPT', 'signedOut'],
  ['ERR_GLE', 'limitReached'],
  ['ERR_LOC', 'wrongLocation'],
  ['ERR_MAINTENANCE', 'maintenance'],
]);

/** The documented code for a play during an active round, and the one that the live server is said to give. */
const BLOCKED = ['ERR_BE', 'ERR_VAL'];

class RgsError extends NoticeError {
  readonly code: string;

  constructor(code: string, message: string) {
    const kind = REFUSALS.get(code);
    const said = `${message} (${code})`.trim();
    super(kind ?? 'failed', kind ? undefined : `The server said: ${said}`);
    this.code = code;
  }
}

export function isRefusal(error: unknown): boolean {
  return error instanceof RgsError && REFUSALS.has(error.code);
}

export function isBlocked(error: unknown): boolean {
  return error instanceof RgsError && BLOCKED.includes(error.code);
}

/** With no body the call is a GET. `safe` says that it may be repeated. */
export type Rgs = <Reply>(
  path: string,
  schema: z.ZodMiniType<Reply>,
  call: { body?: object; safe?: boolean },
) => Promise<Reply>;

/** `rgs_url` has no scheme. It means HTTPS, except on this machine when the page itself is not on HTTPS. */
export function rgsUrl(given: string, pageProtocol: string): URL {
  const local = pageProtocol === 'http:' && /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?(\/|$)/.test(given);
  const text = /^https?:\/\//.test(given) ? given : `${local ? 'http' : 'https'}://${given}`;
  try {
    return new URL(text.replace(/\/?$/, '/'));
  } catch {
    throw new Error(`rgs_url, "${given}", is not a host.`);
  }
}

export function rgsAt(server: URL, retryPolicy: RetryPolicy): Rgs {
  return async (path, schema, { body, safe }) => {
    const request: HttpRequest = { method: body ? 'POST' : 'GET', body };
    const answer = await (safe ? sendWithRetries : send)(new URL(path, server), request, retryPolicy);
    // The code says more than the status, which differs between pages of the documentation.
    const { data } = errorReply.safeParse(answer.body);
    if (data) throw new RgsError(data.error, data.message ?? '');
    if (answer.status >= 300)
      throw new NoticeError(isTransient(answer.status) ? 'offline' : 'failed', `(HTTP ${answer.status})`);
    return validated(schema, answer.body);
  };
}
