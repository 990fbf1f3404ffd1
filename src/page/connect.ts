import type { Backend } from '../backends/backend.ts';
import type { Launch } from './launch.ts';
import { fetchGame } from './site.ts';

export function isRemote({ server }: Launch): boolean {
  return server !== undefined;
}

/** Loads the one backend that the URL asks for. None ever stands in for another. */
export async function connect(id: string, launch: Launch): Promise<Backend> {
  if (launch.server !== undefined)
    return (await import('./server-play.ts')).serverPlay(id, launch.server, launch.round);
  const [{ localPlay }, game] = await Promise.all([import('./local-play.ts'), fetchGame(id)]);
  return localPlay(game, launch);
}
