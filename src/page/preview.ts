import type { Backend } from '../backends/backend.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { PluginUrls, Skin } from '../engine/site.ts';
import type { Director } from '../stage/director.ts';
import type { GameStore } from '../store/game-store.ts';

export interface OpenedGame {
  store: GameStore;
  director: Director;
  /** Whether the game can take this config as it runs. If not, its page must load again. */
  canTake(config: PublicConfig): boolean;
}

/** What the studio gives the page in its frame: the real client, on a draft and a wallet of the studio's. */
export interface Preview {
  skin: Skin;
  plugins: PluginUrls[];
  backend: Backend;
  onOpen(opened: OpenedGame): void;
}

declare global {
  interface Window {
    reelwrightPreview?: Preview;
  }
}

export function previewFromStudio(): Preview {
  const preview = window.frameElement && window.parent.reelwrightPreview;
  if (!preview) throw new Error('"preview" is for the studio’s own frame. Open "?studio".');
  return preview;
}
