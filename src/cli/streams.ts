import { fstatSync } from 'node:fs';

/** These go on whatever becomes of their log. */
const SERVER_COMMANDS = ['serve', 'play'];
/** These leave nothing but what they print. */
const PRINTING_COMMANDS = ['rounds', 'simulate', 'compare', 'books'];

function sharePipe(): boolean {
  const [out, error] = [fstatSync(1), fstatSync(2)];
  return out.ino === error.ino && out.dev === error.dev;
}

/** Says what a closed pipe or a full disk under stdout or stderr means for a command. */
export function guardStreams(command: string): void {
  process.stdout.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    if (SERVER_COMMANDS.includes(command)) return;
    // A reader such as `head` closes the pipe when it has had enough.
    if (code === 'EPIPE') process.exit();
    console.error(`Cannot write the output: ${code === 'ENOSPC' ? 'the disk is full' : message}.`);
    process.exit(1);
  });
  // Lost progress is no reason to lose the work, unless nobody is left to read the result.
  process.stderr.on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'EPIPE' && PRINTING_COMMANDS.includes(command) && sharePipe()) process.exit();
  });
}
