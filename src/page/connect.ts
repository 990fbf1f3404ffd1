import type { Backend } from '../backends/backend.ts';
import type { Launch } from './launch.ts';
import { fetchGame } from './site.ts';

/** Loads the one backend that the URL asks for. */
export async function connect(id: string, launch: Launch): Promise<Backend> {
  const [{ localPlay }, game] = await Promise.all([import('./local-play.ts'), fetchGame(id)]);
  return localPlay(game, launch);
}
