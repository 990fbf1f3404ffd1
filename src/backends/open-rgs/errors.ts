import { type Notice, NoticeError } from '../backend.ts';

/** Each of these means that the request was not carried out. After any other code, money may have moved. */
const REFUSALS = new Map<string, Notice['kind']>([
  ['INSUFFICIENT_BALANCE', 'tooLittleMoney'],
  ['SESSION_INVALID', 'signedOut'],
  ['MISSING_SESSION', 'signedOut'],
  ['SESSION_IN_USE', 'takenOver'],
  ['INVALID_BET', 'failed'],
  ['INVALID_MODE', 'failed'],
  ['INVALID_ACTION', 'failed'],
  ['INVALID_ROUND', 'failed'],
]);

export class ServerError extends NoticeError {
  readonly code: string;

  constructor(code: string, message: string) {
    const kind = REFUSALS.get(code) ?? (code === 'PLATFORM_UNAVAILABLE' ? 'offline' : 'failed');
    super(kind, kind === 'failed' ? `The server said: ${message} (${code})` : undefined);
    this.code = code;
  }
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof ServerError ? error.code : undefined;
}

export function isRefusal(error: unknown): boolean {
  return REFUSALS.has(codeOf(error) ?? '');
}
