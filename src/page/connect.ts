import type { Backend } from '../backends/backend.ts';
import { mechanicsOfConfig } from '../engine/mechanics-of-config.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { requireRules } from '../engine/registry.ts';
import type { Launch } from './launch.ts';
import { fetchGame } from './site.ts';

/** These servers send no paytable, so it is the site's. */
async function siteConfig(id: string): Promise<PublicConfig> {
  const pack = await siteGame(id);
  if ('game' in pack) return (await import('../engine/public-config.ts')).publicConfig(pack.game);
  return pack.config;
}

/** A site's game, with the rules of its mechanics loaded. */
async function siteGame(id: string): Promise<Awaited<ReturnType<typeof fetchGame>>> {
  const pack = await fetchGame(id);
  await requireRules('game' in pack ? pack.mechanics : mechanicsOfConfig(pack.config));
  return pack;
}

/** Loads the one backend that the URL asks for. None ever stands in for another. `onConfig` hears of a config that is known before the session opens. */
export async function connect(
  id: string,
  launch: Launch,
  query: URLSearchParams,
  onConfig: (config: PublicConfig) => void,
): Promise<Backend> {
  if (launch.platform) {
    const adapter = launch.platform === 'stake' ? import('./stake-play.ts') : import('./open-rgs-play.ts');
    const [{ play }, config] = await Promise.all([adapter, siteConfig(id)]);
    onConfig(config);
    return play(config, query);
  }
  if (launch.server !== undefined)
    return (await import('./server-play.ts')).serverPlay(id, launch.server, launch.round);
  const [{ localPlay, publicConfig }, pack] = await Promise.all([import('./local-play.ts'), siteGame(id)]);
  if ('config' in pack)
    throw new Error('This game is dealt by a server, and the address has no "rgs_url" to name it.');
  onConfig(publicConfig(pack.game));
  return localPlay(pack.game, launch);
}
