import { mechanicsOfConfig } from '../engine/mechanics-of-config.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { MechanicClient } from '../mechanic/client/definition.ts';
import { mechanicsOf, registeredClient, registerMechanicClient } from '../mechanic/client/registry.ts';

const BUILT_IN = import.meta.glob<MechanicClient>('../mechanics/*/client.ts', { import: 'default' });

async function loadClient(name: string, language: string): Promise<void> {
  const folder = name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
  const client = registeredClient(name) ?? (await BUILT_IN[`../mechanics/${folder}/client.ts`]?.());
  if (!client) return;
  await client.words?.load(language);
  registerMechanicClient(client);
}

/** Loads the client of each of a game's mechanics, with its words in one language. It rejects with the name of one that this site lacks. */
export async function loadMechanicClients(config: PublicConfig, language: string): Promise<void> {
  await Promise.all(mechanicsOfConfig(config).map((name) => loadClient(name, language)));
  mechanicsOf(config);
}
