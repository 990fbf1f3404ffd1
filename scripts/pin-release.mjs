// Records what a built release deals, stores and offers, in tests/release/pins/NAME. See docs/releases.md.
import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildAt } from '../tests/release/probes/build.mjs';
import { dealtBy, loadFolder } from '../tests/release/probes/rounds.mjs';

const [folder, name] = process.argv.slice(2);
if (!folder || !name) fail('Usage: node scripts/pin-release.mjs BUILT_RELEASE NAME');
const out = fileURLToPath(new URL(`../tests/release/pins/${name}`, import.meta.url));
if (existsSync(out)) fail(`${out} exists. A pin is never recorded again.`);

const release = buildAt(folder);
const engine = await release.load('engine');

function fail(message) {
  console.error(message);
  process.exit(1);
}

function write(file, content) {
  mkdirSync(dirname(join(out, file)), { recursive: true });
  writeFileSync(
    join(out, file),
    typeof content === 'string' ? content : `${JSON.stringify(content, null, 1)}\n`,
  );
}

function pinGames() {
  const fields = new Set();
  const games = ['assets/games', 'examples'].flatMap((shelf) =>
    readdirSync(join(release.root, shelf)).map((id) => {
      const copy = join(out, 'games', id);
      cpSync(join(release.root, shelf, id), copy, {
        recursive: true,
        filter: (path) => basename(path) !== 'art',
      });
      const game = loadFolder(engine, copy);
      const config = engine.publicConfig(game);
      write(`configs/${id}.json`, `${JSON.stringify(config)}\n`);
      const asked = {
        modes: config.modes.map((mode) => mode.name),
        scenarios: [...engine.scenariosOf(game.math).keys()],
      };
      const { mathHash, theme, figures, seeds } = game;
      const digests = dealtBy(engine, game, asked, (field) => fields.add(field));
      return {
        id,
        example: shelf === 'examples',
        mathHash,
        ...asked,
        records: { theme, figures, seeds },
        digests,
      };
    }),
  );
  write('rounds.json', { fields: [...fields].sort(), games });
}

pinGames();
