import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { secureHeaders } from 'hono/secure-headers';
import { Refusal } from './refusal.ts';

export const MAX_BODY_BYTES = 4096;
const LOOPBACK = /^https?:\/\/(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/;
const POLICY = [
  "default-src 'self'",
  "img-src 'self' data:",
  "style-src 'self' 'unsafe-inline'",
  // The URL chooses the game server.
  'connect-src * data: ws: wss:',
  "base-uri 'none'",
  "object-src 'none'",
];

/** With no origins given, pages on this machine may call. A page's own origin always may. */
export function crossOrigin(origins: readonly string[]): MiddlewareHandler {
  const isAllowed = (origin: string): boolean =>
    origins.length > 0 ? origins.includes(origin) : LOOPBACK.test(origin);
  const headers = cors({
    origin: (origin) => (isAllowed(origin) ? origin : null),
    allowMethods: ['GET', 'POST', 'PUT'],
    allowHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key'],
    exposeHeaders: ['Retry-After'],
    maxAge: 3600,
  });
  return (context, next) => {
    const { req } = context;
    const origin = req.header('Origin');
    if (origin === undefined) return next();
    const own =
      origin.replace(/^https?:\/\//, '') === req.header('Host') ||
      req.header('Sec-Fetch-Site') === 'same-origin';
    if (!own && !isAllowed(origin))
      throw new Refusal('origin_not_allowed', 'This origin is not allowed. See --allow-origin.');
    return headers(context, next);
  };
}

export function securityHeaders(origins: readonly string[]): MiddlewareHandler {
  const headers = secureHeaders({ xFrameOptions: origins.length === 0 && 'SAMEORIGIN' });
  const policy = [...POLICY, `frame-ancestors 'self' ${origins.join(' ')}`].join('; ');
  return async (context, next) => {
    await headers(context, next);
    // Appended, since a picture has a stricter one of its own.
    context.res.headers.append('Content-Security-Policy', policy);
  };
}

const countBody = bodyLimit({
  maxSize: MAX_BODY_BYTES,
  onError() {
    throw new Refusal('body_too_large', `The body is over the limit of ${MAX_BODY_BYTES} bytes.`);
  },
});

/** A stated length that fits is believed, since Node reads no further. Counting turns the body into a slow stream. */
export const limitBodySize: MiddlewareHandler = (context, next) =>
  Number(context.req.header('Content-Length')) <= MAX_BODY_BYTES ? next() : countBody(context, next);
