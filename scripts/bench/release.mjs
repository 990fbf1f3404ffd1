// A build of the last release, for the benchmarks to stand beside.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const RELEASE = '8c50ca9';

/** Its folder. It is built once, from this repository's history and with today's dependencies. */
export function builtRelease() {
  const folder = join(tmpdir(), `reelwright-${RELEASE}`);
  if (existsSync(join(folder, 'dist/client/index.html'))) return folder;
  mkdirSync(folder, { recursive: true });
  execFileSync('tar', ['-x', '-C', folder], {
    input: execFileSync('git', ['archive', RELEASE], { maxBuffer: 1e9 }),
  });
  if (!existsSync(join(folder, 'node_modules')))
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', '-s', 'build'], { cwd: folder, stdio: 'inherit' });
  return folder;
}
