import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { serve } from '@hono/node-server';
import { serveStatic } from '@hono/node-server/serve-static';
import { Command } from 'commander';
import { Hono } from 'hono';
import { compress } from 'hono/compress';
import { GameError } from '../../engine/game-error.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, wholeNumber } from '../options.ts';
import { gamesApp } from '../site-app.ts';

const HOST = '127.0.0.1';
const CLIENT = fileURLToPath(new URL('../../client', import.meta.url));

export const playCommand = new Command('play')
  .description(`serve the client and the games on ${HOST}`)
  .argument('[game]', `${GAME_ARGUMENT[1]}, to open in place of the lobby`)
  .option('--port <n>', 'port; 0 picks a free one', wholeNumber(0, 65535), 4170)
  .option('--operator <file>', "an operator's switches, served as operator.json")
  .action(async (name: string | undefined, { port, operator }: { port: number; operator?: string }) => {
    const switches = readFileSync(operator ?? join(CLIENT, 'operator.json'));
    const folder = name === undefined ? undefined : findFolder(name);
    const query = folder ? `?${new URLSearchParams({ game: readGame(folder).id })}` : '';
    const app = new Hono()
      .use(compress())
      .get('/operator.json', (context) => context.body(switches, 200, { 'Content-Type': 'application/json' }))
      .route('/', gamesApp(folder))
      .use(serveStatic({ root: CLIENT }));
    const server = serve({ fetch: app.fetch, hostname: HOST, port }, (address) =>
      console.log(`Reelwright is at http://${HOST}:${address.port}/${query}`),
    );
    await once(server, 'listening').catch((error: Error) => {
      throw new GameError(`Cannot listen on port ${port} (${error.message}). Choose another with --port.`);
    });
  });
