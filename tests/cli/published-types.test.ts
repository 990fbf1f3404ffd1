import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { ROOT } from '../support/games.ts';

const manifest = JSON.parse(readFileSync(`${ROOT}package.json`, 'utf8'));
const codeOf = (file) => readFileSync(file, 'utf8').replace(/\/\*[\s\S]*?\*\//g, '');

/** The declaration files and the packages that an export's types lead to. */
function reachedFrom(entry) {
  const files = new Set([join(ROOT, manifest.exports[entry].types)]);
  const packages = new Set();
  for (const file of files) {
    for (const [, path] of codeOf(file).matchAll(/(?:from |import |import\()['"]([^'"]+)['"]/g)) {
      if (path.startsWith('.')) files.add(join(dirname(file), path.replace(/\.tsx?$/, '.d.ts')));
      else if (!path.startsWith('node:')) packages.add(path.match(/^(@[^/]+\/)?[^/]+/)[0]);
    }
  }
  return { files: [...files], packages: [...packages] };
}

test.each(Object.keys(manifest.exports).filter((entry) => manifest.exports[entry].types))(
  'the types of %s name only packages that an install brings',
  (entry) => {
    const installed = { ...manifest.dependencies, ...manifest.peerDependencies };
    expect(reachedFrom(entry).packages.filter((name) => !installed[name])).toEqual([]);
  },
);

test.each(['./engine', './open-rgs', './testing'])(
  'the types of %s have all that the built-in mechanics add to rounds, configs and math',
  (entry) => {
    const adding = readdirSync(`${ROOT}dist/mechanics`, { recursive: true })
      .map((path) => join(ROOT, 'dist/mechanics', path))
      .filter((file) => file.endsWith('.d.ts') && /declare module '.*\/rules\.ts'/.test(codeOf(file)));
    expect(adding.length).toBeGreaterThan(0);
    const { files } = reachedFrom(entry);
    expect(adding.filter((file) => !files.includes(file))).toEqual([]);
  },
);
