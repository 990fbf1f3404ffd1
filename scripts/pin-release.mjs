// Records what a built release deals, stores and offers, in tests/release/pins/NAME. See docs/releases.md.
import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { buildAt } from '../tests/release/probes/build.mjs';
import { PAGE_PROBES, VIEWPORT } from '../tests/release/probes/page.mjs';
import { pinNamed } from '../tests/release/probes/pin.mjs';
import { PROGRAM_PROBES } from '../tests/release/probes/program.mjs';
import { dealtBy, loadFolder } from '../tests/release/probes/rounds.mjs';
import { whileServing } from '../tests/release/probes/routes.mjs';
import { STORERS } from '../tests/release/probes/store-things.mjs';

const [folder, name] = process.argv.slice(2);
if (!folder || !name) {
  console.error('Usage: node scripts/pin-release.mjs BUILT_RELEASE NAME');
  process.exit(1);
}
const pin = pinNamed(name);
const release = buildAt(folder);
const engine = await release.load('engine');

function write(file, content) {
  mkdirSync(dirname(pin.path(file)), { recursive: true });
  writeFileSync(pin.path(file), typeof content === 'string' ? content : `${JSON.stringify(content)}\n`);
}

function pinGames() {
  const fields = new Set();
  const games = ['assets/games', 'examples'].flatMap((shelf) =>
    readdirSync(join(release.root, shelf)).map((id) => {
      const copy = pin.path('games', id);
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
  write('rounds.json', `${JSON.stringify({ fields: [...fields].sort(), games }, null, 1)}\n`);
}

async function inScratch(act, given) {
  const scratch = mkdtempSync(join(tmpdir(), 'reelwright-'));
  try {
    return await act({ build: release, pin, scratch, write, ...given });
  } finally {
    rmSync(scratch, { recursive: true });
  }
}

/** Adds to `file` what each probe sees. What the file already has is never recorded again. */
async function record(file, probes, run) {
  const seen = existsSync(pin.path(file)) ? pin.json(file) : {};
  for (const [title, probe] of Object.entries(probes)) {
    if (title in seen) continue;
    console.error(title);
    seen[title] = await run(probe);
    const lines = Object.entries(seen).map((entry) => entry.map((part) => JSON.stringify(part)).join(': '));
    write(file, `{\n${lines.join(',\n')}\n}\n`);
  }
}

if (!existsSync(pin.path('rounds.json'))) pinGames();

const { chromium } = createRequire(join(release.root, 'package.json'))('@playwright/test');
const { chromiumLaunchOptions, SlotPage } = await release.load('testing');
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  await whileServing(release, ['play'], {}, async (url) => {
    const inPage = async (act) => {
      const page = await browser.newPage({ viewport: VIEWPORT });
      return inScratch(act, { slot: new SlotPage(page), url }).finally(() => page.close());
    };
    for (const [file, store] of Object.entries(STORERS)) if (!existsSync(pin.path(file))) await inPage(store);
    await record('program.json', PROGRAM_PROBES, inScratch);
    await record('page.json', PAGE_PROBES, inPage);
  });
} finally {
  await browser.close();
}
