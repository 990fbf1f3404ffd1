import type * as z from 'zod/mini';
import { errorReply } from '../../wire/messages.ts';
import { type Notice, NoticeError } from '../backend.ts';
import {
  type HttpReply,
  type HttpRequest,
  isTransient,
  type RetryPolicy,
  send,
  sendWithRetries,
  validated,
} from '../remote/requests.ts';

export interface CallOptions extends Partial<HttpRequest> {
  token?: string;
  /** For a request that must not be repeated, or is not worth it. */
  once?: boolean;
}

export type Api = <Reply>(path: string, schema: z.ZodMiniType<Reply>, call?: CallOptions) => Promise<Reply>;

/** The server has no such route, or no such thing. */
class NotFoundError extends NoticeError {}

export function isNotFound(error: unknown): boolean {
  return error instanceof NotFoundError;
}

const NOTICE_OF_CODE = new Map<string | undefined, Notice['kind']>([
  ['insufficient_funds', 'tooLittleMoney'],
  ['math_changed', 'mathChanged'],
  ['key_cancelled', 'cancelled'],
  ['mode_disabled', 'modeDisabled'],
  ['too_soon', 'tooSoon'],
]);

function errorOf({ status, body }: HttpReply): NoticeError {
  const { code, message = `HTTP ${status}` } = errorReply.safeParse(body).data?.error ?? {};
  const kind = NOTICE_OF_CODE.get(code);
  if (kind) return new NoticeError(kind);
  if (isTransient(status)) return new NoticeError('offline', `(HTTP ${status})`);
  if (status === 401) return new NoticeError('expired');
  if (status === 402) return new NoticeError('tooLittleMoney');
  return new ([404, 405].includes(status) ? NotFoundError : NoticeError)('failed', message);
}

/** A spin that came too soon is not sent again, or it would be played long after its press. */
function isWorthRepeating(answer: HttpReply): boolean {
  return errorOf(answer).notice.kind === 'offline';
}

/** Calls routes below one URL. Every reply is checked, and every failure is a `NoticeError`. */
export function apiAt(server: URL, retryPolicy: RetryPolicy): Api {
  return async (path, schema, { token, once, method = 'GET', headers, body } = {}) => {
    const request = {
      method,
      body,
      headers: { ...headers, ...(token && { Authorization: `Bearer ${token}` }) },
    };
    const url = new URL(path, server);
    const answer = await (once
      ? send(url, request, retryPolicy)
      : sendWithRetries(url, request, retryPolicy, isWorthRepeating));
    if (answer.status >= 300) throw errorOf(answer);
    return validated(schema, answer.body);
  };
}
