import '../mechanics/index.ts';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { z } from 'zod';
import { registerPlugin } from '../engine/config/plugin.ts';
import { GameError } from '../engine/game-error.ts';
import { messageOf } from '../engine/message-of.ts';
import { isGameFolder } from './folder-paths.ts';

const CONFIG_FILE = 'reelwright.config.js';
/** `npm init` makes a CommonJS project, in which Node takes `export` and `import` for mistakes. */
const READ_AS_COMMONJS = /Unexpected token 'export'|import statement outside a module/;
const USE_MODULES = `Put "type": "module" in the package.json beside it. A CommonJS project can write ${CONFIG_FILE} as: module.exports = { plugins: […] };`;

const configSchema = z.strictObject({
  format: z.literal(1).optional(),
  plugins: z.array(z.string().min(1)).default([]),
});

/** A plug-in that the host has listed. `math` and `client` are the paths of its two entries. */
export interface Plugin {
  /** As the config file has it. */
  source: string;
  /** Of its mechanic. */
  name: string;
  math: string;
  client: string;
}

const loaded: Plugin[] = [];

export function loadedPlugins(): readonly Plugin[] {
  return loaded;
}

async function imported(path: string, what: string): Promise<{ default?: unknown }> {
  try {
    return await import(pathToFileURL(path).href);
  } catch (error) {
    const cause = messageOf(error);
    const remedy = READ_AS_COMMONJS.test(cause) ? `. ${USE_MODULES}` : '';
    throw new GameError(`${what} could not be loaded: ${cause}${remedy}`);
  }
}

function entryOf(config: string, source: string, part: 'math' | 'client'): string {
  try {
    return createRequire(config).resolve(`${source.replace(/\/$/, '')}/${part}`);
  } catch {
    throw new GameError(
      `${CONFIG_FILE} lists the plug-in "${source}", and its "${part}" entry was not found. Install it with npm, or give the path of a folder that has math.js and client.js, starting with "./".`,
    );
  }
}

/** Registers the built-in mechanics, and those that the config file in the current folder lists. Each thread calls it once. */
export async function loadPlugins(): Promise<void> {
  const config = resolve(CONFIG_FILE);
  // A game folder is data. Whoever made it must not be able to run code by it.
  if (!existsSync(config) || isGameFolder(process.cwd())) return;
  const { data, error } = configSchema.safeParse((await imported(config, CONFIG_FILE)).default);
  if (error) {
    throw new GameError(
      `${CONFIG_FILE} must be like: export default { plugins: ['some-package', './some-folder'] };\n${z.prettifyError(error)}`,
    );
  }
  for (const source of new Set(data.plugins)) {
    const [math, client] = [entryOf(config, source, 'math'), entryOf(config, source, 'client')];
    const { name } = registerPlugin(source, await imported(math, `The plug-in "${source}"`));
    loaded.push({ source, name, math, client });
  }
}
