#!/usr/bin/env node
import { createRequire } from 'node:module';
import { program } from 'commander';
import { booksCommand } from './commands/books.ts';
import { checkCommand } from './commands/check.ts';
import { compareCommand } from './commands/compare.ts';
import { configCommand } from './commands/config.ts';
import { exactCommand } from './commands/exact.ts';
import { exportCommand } from './commands/export.ts';
import { measureCommand } from './commands/measure.ts';
import { newCommand } from './commands/new.ts';
import { parCommand } from './commands/par.ts';
import { playCommand } from './commands/play.ts';
import { roundsCommand } from './commands/rounds.ts';
import { serveCommand } from './commands/serve.ts';
import { simulateCommand } from './commands/simulate.ts';
import { tuneCommand } from './commands/tune.ts';

const { version }: { version: string } = createRequire(import.meta.url)('../../package.json');

program.name('reelwright').description('Play, inspect and measure slot games.').version(version);
for (const command of [
  playCommand,
  newCommand,
  roundsCommand,
  configCommand,
  checkCommand,
  exactCommand,
  simulateCommand,
  parCommand,
  compareCommand,
  measureCommand,
  tuneCommand,
  serveCommand,
  booksCommand,
  exportCommand,
]) {
  program.addCommand(command);
}

// A reader such as `head` closes the pipe when it has had enough.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  throw error;
});

try {
  await program.parseAsync();
} catch (error) {
  // By name, because an error that crosses from a worker loses its class. System errors name their own cause.
  if (!(error instanceof Error && (error.name === 'GameError' || 'syscall' in error))) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
