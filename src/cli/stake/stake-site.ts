import { basename } from 'node:path';
import { sharedPictures } from '../../engine/config/shared-art.ts';
import { mechanicsOfConfig } from '../../engine/mechanics-of-config.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { missingMechanic, rulesNamed } from '../../engine/registry.ts';
import type { Catalog, GamePack } from '../../engine/site.ts';
import { listArt } from '../folder-paths.ts';
import { readGame } from '../game-folder.ts';
import { loadedPlugins } from '../plugins.ts';
import { pluginSite, type SiteFiles, siteFiles } from '../site-files.ts';

/**
 * The files under `games/` for one game whose math is on a server. The site has only its public config, so it can
 * never deal for itself. `skin` is the game folder whose theme and pictures it wears.
 */
export function stakeSite(config: PublicConfig, skin: string | undefined): SiteFiles {
  const id = skin ? basename(skin) : 'game';
  const art = [...siteFiles(skin ? [skin] : [])].filter(([path]) => path.startsWith(`games/${id}/art/`));
  const theme = { ...(skin && readGame(skin).theme), format: 1, title: config.title };
  const used = mechanicsOfConfig(config);
  const missing = used.find((name) => !rulesNamed(name));
  if (missing) throw missingMechanic(missing);
  const { plugins, files } = pluginSite(loadedPlugins().filter(({ name }) => used.includes(name)));
  const paths = skin ? listArt(skin) : [];
  const catalog: Catalog = {
    start: id,
    plugins,
    games: [{ id, theme, art: paths, shared: sharedPictures(theme, paths, config), cover: [] }],
  };
  return new Map([
    ...art,
    ...files,
    ['games/index.json', () => JSON.stringify(catalog)],
    [`games/${id}/game.json`, () => JSON.stringify({ config } satisfies GamePack)],
  ]);
}
