import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Packs a package's folder, and unpacks the tarball under `node_modules` of the host. */
function install(folder, host) {
  // A copy with no scripts, since `npm pack` would build again under the other tests' feet.
  const { scripts: _, ...manifest } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  const copy = mkdtempSync(join(host, 'pack-'));
  for (const path of manifest.files) cpSync(join(folder, path), join(copy, path), { recursive: true });
  writeFileSync(join(copy, 'package.json'), JSON.stringify(manifest));
  const tarball = execFileSync('npm', ['pack', '--silent'], { cwd: copy, encoding: 'utf8' }).trim();
  const place = join(host, 'node_modules', manifest.name);
  mkdirSync(place, { recursive: true });
  execFileSync('tar', ['-xzf', join(copy, tarball), '-C', place, '--strip-components=1']);
  rmSync(copy, { recursive: true });
  return manifest;
}

/**
 * A studio's own project: Reelwright and the example plug-in installed from their tarballs, beside nothing but the
 * packages that Reelwright declares. `game` is the plug-in's game folder.
 */
export function hostWithPlugin() {
  const folder = mkdtempSync(join(tmpdir(), 'reelwright-'));
  const { dependencies, optionalDependencies, bin } = install(ROOT, folder);
  const plugin = install(join(ROOT, 'examples/full-screen'), folder);
  for (const name of Object.keys({ ...dependencies, ...optionalDependencies })) {
    const link = join(folder, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link);
  }
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  writeFileSync(join(folder, 'reelwright.config.js'), `export default { plugins: ['${plugin.name}'] };`);
  return {
    folder,
    bin: join(folder, 'node_modules/reelwright', bin.reelwright),
    game: join(folder, 'node_modules', plugin.name, 'game'),
    remove: () => rmSync(folder, { recursive: true }),
  };
}
