import { getConnInfo } from '@hono/node-server/conninfo';
import type { Context, MiddlewareHandler } from 'hono';
import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import { Refusal } from './refusal.ts';
import { tokenOf } from './routes.ts';

const WINDOW_SECONDS = 10;
/** One address may stand for many players. Opening a session writes a row, so that is held tighter. */
const RATE_FACTORS = { address: 20, player: 1, sessions: 0.3 };

export interface RateLimits {
  /** Requests a second for each player, averaged over ten seconds. 0 is no limit. */
  rate: number;
  /** Whether a proxy in front puts the client's address last in X-Forwarded-For. */
  trustProxy?: boolean;
  isPlayer?(token: string): Promise<boolean>;
}

/** The counter resolves with a refusal once a key has had its share. */
function counter(perSecond: number): (key: string) => Promise<Refusal | undefined> {
  const limiter = new RateLimiterMemory({
    points: Math.ceil(perSecond * WINDOW_SECONDS),
    duration: WINDOW_SECONDS,
  });
  return (key) =>
    limiter.consume(key).then(
      () => undefined,
      (error) => {
        if (!(error instanceof RateLimiterRes)) throw error;
        return new Refusal(
          'too_many_requests',
          'Too many requests. Wait, and try again.',
          error.msBeforeNext,
        );
      },
    );
}

/** Each instance counts for itself. */
export function rateLimit({ rate, trustProxy, isPlayer }: RateLimits): MiddlewareHandler {
  const address = counter(rate * RATE_FACTORS.address);
  const player = counter(rate * RATE_FACTORS.player);
  const sessions = counter(rate * RATE_FACTORS.sessions);
  const addressOf = (context: Context): string =>
    (trustProxy && context.req.header('X-Forwarded-For')?.split(',').at(-1)?.trim()) ||
    (getConnInfo(context).remote.address ?? '');

  return async (context, next) => {
    // It bounds its own cost, and a 429 would take a sound instance out of service.
    if (context.req.path === '/health') return next();
    const [from, token] = [addressOf(context), tokenOf(context)];
    // What a narrower limit refuses is not counted against the address, which others share.
    const own =
      (token && (await player(token))) || (context.req.path === '/sessions' && (await sessions(from)));
    if (own) throw own;
    const shared = await address(from);
    if (shared && !(token && (await isPlayer?.(token)))) throw shared;
    await next();
  };
}
