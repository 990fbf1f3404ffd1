import { Hono } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { routePath } from 'hono/route';
import { ERROR_STATUS } from '../wire/messages.ts';
import { crossOrigin, rateLimit, securityHeaders, smallBodies } from './guards.ts';
import type { Log } from './log.ts';
import { Refusal } from './refusal.ts';

export interface Settings {
  origins: readonly string[];
  /** Requests a second for each player. 0 is no limit. */
  rate: number;
  log: Log;
}

/** Puts the guards, the log and the one shape of error round some routes. */
export function guarded({ origins, rate, log }: Settings, ...apps: Hono[]): Hono {
  const app = new Hono()
    .use(async (context, next) => {
      const start = performance.now();
      await next();
      const { req, res } = context;
      if (!res.headers.has('Cache-Control')) res.headers.set('Cache-Control', 'no-store');
      // The route's pattern, since a URL could hold anything.
      log({
        event: 'request',
        method: req.method,
        route: routePath(context),
        status: res.status,
        ms: Math.round(performance.now() - start),
      });
    })
    .use(securityHeaders(origins), crossOrigin(origins), ...(rate > 0 ? [rateLimit(rate)] : []), smallBodies)
    .onError((error, context) => {
      if (error instanceof HTTPException) return error.getResponse();
      if (!(error instanceof Refusal)) log({ event: 'error', message: error.message, stack: error.stack });
      const { code, message, waitMs } =
        error instanceof Refusal ? error : new Refusal('server_error', 'The server failed. Try again.');
      if (waitMs !== undefined) context.header('Retry-After', String(Math.ceil(waitMs / 1000)));
      return context.json({ error: { code, message } }, ERROR_STATUS[code]);
    })
    .notFound((context) =>
      context.json({ error: { code: 'not_found', message: 'There is no such route.' } }, 404),
    );
  for (const each of apps) app.route('/', each);
  return app;
}
