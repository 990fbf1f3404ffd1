import type { ErrorCode } from '../wire/messages.ts';

/** A request that is not carried out. The client is told the code and the message. */
export class Refusal extends Error {
  readonly code: ErrorCode;
  /** Sent as Retry-After. */
  readonly waitMs: number | undefined;

  constructor(code: ErrorCode, message: string, waitMs?: number) {
    super(message);
    this.code = code;
    this.waitMs = waitMs;
  }
}

export function badToken(): Refusal {
  return new Refusal(
    'bad_token',
    'The token is missing, unknown or expired. POST /sessions gives a new one.',
  );
}
