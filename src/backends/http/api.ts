import type * as z from 'zod/mini';
import { errorReply } from '../../wire/messages.ts';
import { Trouble } from '../backend.ts';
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

function troubleOf({ status, body }: Answer): Trouble {
  const { code, message = `HTTP ${status}` } = errorReply.safeParse(body).data?.error ?? {};
  if (isPassing(status)) return new Trouble('offline', `(HTTP ${status})`);
  if (status === 401) return new Trouble('expired');
  if (status === 402 || code === 'insufficient_funds') return new Trouble('tooLittleMoney');
  if (code === 'math_changed') return new Trouble('mathChanged');
  return new Trouble('failed', message.slice(0, DETAIL_LENGTH));
}

/** Calls routes below one URL. Every reply is checked, and every failure is a `Trouble`. */
export function apiAt(server: URL, patience: Patience): Api {
  return async (path, schema, { token, once, method = 'GET', headers, body } = {}) => {
    const sending = {
      method,
      body,
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    };
    const answer = await (once ? send : sendPatiently)(new URL(path, server), sending, patience);
    if (answer.status >= 300) throw troubleOf(answer);
    return validated(schema, answer.body);
  };
}
