import { once } from 'node:events';
import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import type { Hono } from 'hono';
import { GameError } from '../engine/game-error.ts';

export const LOOPBACK = '127.0.0.1';
const GRACE_MS = 10_000;
const REQUEST_MS = 15_000;

export interface Listening {
  /** With no closing slash. */
  url: string;
  /** Takes no more connections, and resolves once the requests in hand are answered. */
  close(): Promise<void>;
}

/** A server outlives its output: a full disk or a closed pipe loses only what is printed. */
function ignoreOutputErrors(): void {
  for (const stream of [process.stdout, process.stderr])
    stream.removeAllListeners('error').on('error', () => {});
}

export async function listen(app: Pick<Hono, 'fetch'>, host: string, port: number): Promise<Listening> {
  ignoreOutputErrors();
  const server = createServer(
    { requestTimeout: REQUEST_MS, headersTimeout: REQUEST_MS },
    getRequestListener(app.fetch),
  );
  await once(server.listen(port, host), 'listening').catch((error: Error) => {
    throw new GameError(`Cannot listen on port ${port} (${error.message}). Choose another with --port.`);
  });
  const address = server.address();
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${typeof address === 'object' ? address?.port : port}`,
    async close() {
      // A connection that is kept alive goes idle once it has its answer.
      const sweep = setInterval(() => server.closeIdleConnections(), 20);
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await once(server.close(), 'close');
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}

export function untilSignal(): Promise<unknown> {
  return Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
}
