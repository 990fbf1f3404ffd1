import type { Backend } from '../backends/backend.ts';
import { browserHost } from '../backends/local/browser-host.ts';
import { localBackend } from '../backends/local/local-backend.ts';
import { type Forcing, roundSource } from '../backends/local/round-source.ts';
import type { Game } from '../engine/game.ts';

export { publicConfig } from '../engine/public-config.ts';

export async function localPlay(game: Game, launch: Forcing & { round?: string }): Promise<Backend> {
  return localBackend(game, await roundSource(game, launch), browserHost(), launch.round);
}
