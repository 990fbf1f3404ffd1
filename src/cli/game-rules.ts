import { pathToFileURL } from 'node:url';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { mechanicsOfConfig } from '../engine/mechanics-of-config.ts';
import { messageOf } from '../engine/message-of.ts';
import { publicConfig } from '../engine/public-config.ts';
import { registerMechanicClient } from '../mechanic/client/registry.ts';
import { writtenRules } from '../ui/help/written-rules.tsx';
import { loadedPlugins } from './plugins.ts';

function clientUrl(name: string): URL {
  const plugin = loadedPlugins().find((each) => each.name === name);
  const folder = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return plugin ? pathToFileURL(plugin.client) : new URL(`../mechanics/${folder}/client.js`, import.meta.url);
}

/** A game's rules in words. They are its help's, so this loads its mechanics' clients, which no other command needs. */
export async function gameRules(game: Game): Promise<[topic: string, rule: string][]> {
  const config = publicConfig(game);
  for (const name of mechanicsOfConfig(config)) {
    try {
      registerMechanicClient((await import(clientUrl(name).href)).default);
    } catch (error) {
      throw new GameError(
        `The client of "${name}" could not be loaded, so its rules are unknown: ${messageOf(error)}`,
      );
    }
  }
  return writtenRules(config);
}
