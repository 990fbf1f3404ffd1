import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Starts a script that prints its URL, and resolves with that and a way to stop it. */
export async function serve(...args) {
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  const [line] = await once(child.stdout, 'data');
  child.stdout.resume();
  const stop = async () => {
    child.kill();
    await once(child, 'exit');
  };
  return { url: /http:[^?\s"]+/.exec(line)[0], stop };
}
