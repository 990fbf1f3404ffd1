import type { TextFiles } from './config/game-files.ts';
import type { SharedPictures } from './config/shared-art.ts';
import type { Theme } from './config/theme-schema.ts';
import type { Game } from './game.ts';
import type { PublicConfig } from './public-config.ts';

// A page gets games already checked and as JSON, so that it need not ship the YAML, CSV and schema libraries.

/** How a game looks: its theme, and the files in its `art` folder. */
export interface Skin {
  id: string;
  theme: Theme;
  art: string[];
  /** By path, where a picture is when it is not in the site's folder for this game. */
  urls?: Record<string, string>;
  /** Set if the shared art makes up for pictures that the folder lacks. */
  shared?: SharedPictures;
}

/** Where a site has a plug-in's two entries. `name` is its mechanic's. */
export interface PluginUrls {
  name: string;
  math: string;
  client: string;
}

/** What a plug-in may import, and where a site has it. */
export const PLUGIN_API: ReadonlyMap<string, string> = new Map([
  ['reelwright/mechanic', 'api/mechanic.js'],
  ['reelwright/mechanic/client', 'api/client.js'],
  ['reelwright/mechanic/help', 'api/help.js'],
]);

/** `games/index.json` */
export interface Catalog {
  games: (Skin & { cover: string[] })[];
  /** The ids of the templates. They are listed in `games/templates.json`, which a page of another game need not fetch. */
  templates?: string[];
  /** The game to open when the URL names none. */
  start?: string;
  /** Where that game is served from its folder: changes with every save, as `games/stamp.json` does. */
  stamp?: string;
  /** The server to play from when the URL names none. */
  server?: string;
  plugins?: PluginUrls[];
}

/**
 * `games/<id>/game.json`: the game with the names of its mechanics, or only its public config where a server deals,
 * or why it does not load.
 */
export type GamePack = { game: Game; mechanics: string[] } | { config: PublicConfig } | { error: string };

/** `games/<id>/files.json`: the folder's text files and the paths of all that it holds, for the studio, or why they cannot be read. */
export type FilesPack = { files: TextFiles; paths?: string[] } | { error: string };
