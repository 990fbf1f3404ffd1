import type { Theme } from './config/theme-schema.ts';
import type { Game } from './game.ts';

// A page gets games already checked and as JSON, so that it need not ship the YAML, CSV and schema libraries.

/** How a game looks: its theme, and the files in its `art` folder. */
export interface Skin {
  id: string;
  theme: Theme;
  art: string[];
}

/** `games/index.json` */
export interface Catalog {
  games: (Skin & { cover: string[] })[];
  /** The game to open when the URL names none. */
  start?: string;
}

/** `games/<id>/game.json`: the game, or why it does not load. */
export type GamePack = { game: Game } | { error: string };
