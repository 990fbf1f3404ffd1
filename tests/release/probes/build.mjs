import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** A built copy of Reelwright, reached only as its package.json offers it. */
export function buildAt(folder) {
  const root = resolve(folder);
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  const bin = join(root, manifest.bin.reelwright);
  const pathOf = (entry) => createRequire(join(root, 'package.json')).resolve(`reelwright/${entry}`);
  return {
    root,
    manifest,
    pathOf,
    load: (entry) => import(pathToFileURL(pathOf(entry)).href),

    /** What a command prints. It throws if the command fails. */
    run: (args, cwd) =>
      execFileSync(process.execPath, [bin, ...args.map(String)], {
        cwd,
        encoding: 'utf8',
        maxBuffer: 2 ** 27,
        stdio: 'pipe',
      }),

    /** Starts a command that serves. With `now`, the server's clock starts at that time. */
    async serve(args, { now, port = 0 } = {}) {
      const clock = now ? ['--import', new URL(`clock.mjs?now=${now}`, import.meta.url).href] : [];
      const child = spawn(process.execPath, [...clock, bin, ...args, '--port', String(port)]);
      const exit = once(child, 'close');
      let log = '';
      child.stderr.on('data', (text) => {
        log += text;
      });
      const [line] = await Promise.race([once(child.stdout, 'data'), exit]);
      const url = /http[^?\s]+/.exec(line)?.[0];
      const stop = () => {
        child.kill();
        return exit;
      };
      if (url) return { url, stop };
      await stop();
      throw new Error(`reelwright ${args.join(' ')} gave no address: ${log}`);
    },
  };
}
