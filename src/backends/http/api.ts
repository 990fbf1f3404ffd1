import type * as z from 'zod/mini';
import { errorReply } from '../../wire/messages.ts';
import { type Notice, Trouble } from '../backend.ts';
import {
  type Answer,
  isPassing,
  type Patience,
  type Sending,
  send,
  sendPatiently,
  validated,
} from '../remote/requests.ts';

export interface Call extends Partial<Sending> {
  token?: string;
  /** For a request that must not be repeated, or is not worth it. */
  once?: boolean;
}

export type Api = <Reply>(path: string, schema: z.ZodMiniType<Reply>, call?: Call) => Promise<Reply>;

const DETAIL_LENGTH = 200;

/** The server has no such route, or no such thing. */
class Missing extends Trouble {}

export function isMissing(error: unknown): boolean {
  return error instanceof Missing;
}

const TOLD_AS = new Map<string | undefined, Notice['kind']>([
  ['insufficient_funds', 'tooLittleMoney'],
  ['math_changed', 'mathChanged'],
  ['key_cancelled', 'cancelled'],
  ['mode_disabled', 'modeDisabled'],
  ['too_soon', 'tooSoon'],
]);

function troubleOf({ status, body }: Answer): Trouble {
  const { code, message = `HTTP ${status}` } = errorReply.safeParse(body).data?.error ?? {};
  const kind = TOLD_AS.get(code);
  if (kind) return new Trouble(kind);
  if (isPassing(status)) return new Trouble('offline', `(HTTP ${status})`);
  if (status === 401) return new Trouble('expired');
  if (status === 402) return new Trouble('tooLittleMoney');
  return new ([404, 405].includes(status) ? Missing : Trouble)('failed', message.slice(0, DETAIL_LENGTH));
}

/** A spin that came too soon is not sent again, or it would be played long after its press. */
function isWorthRepeating(answer: Answer): boolean {
  return troubleOf(answer).notice.kind === 'offline';
}

/** Calls routes below one URL. Every reply is checked, and every failure is a `Trouble`. */
export function apiAt(server: URL, patience: Patience): Api {
  return async (path, schema, { token, once, method = 'GET', headers, body } = {}) => {
    const sending = {
      method,
      body,
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    };
    const url = new URL(path, server);
    const answer = await (once
      ? send(url, sending, patience)
      : sendPatiently(url, sending, patience, isWorthRepeating));
    if (answer.status >= 300) throw troubleOf(answer);
    return validated(schema, answer.body);
  };
}
