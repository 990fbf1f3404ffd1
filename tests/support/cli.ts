import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { GameFiles, Round } from '../../src/engine/index.ts';
import { ROOT } from './games.ts';

export const BIN = `${ROOT}dist/cli/main.js`;

/** Runs the built command. `npm test` builds it first; by itself, Vitest needs `npm run build:node`. */
export function cli(...args: string[]): { status: number | null; stdout: string; stderr: string } {
  return spawnSync(process.execPath, [BIN, ...args], {
    encoding: 'utf8',
    maxBuffer: 2 ** 27,
    timeout: 100_000,
  });
}

/** The output of a command that must succeed. */
export function output(...args: string[]): string {
  const { status, stdout, stderr } = cli(...args);
  if (status !== 0) throw new Error(`Exit status ${status}: ${stderr}`);
  return stdout;
}

export function printedRounds(...args: string[]): Round[] {
  return output('rounds', ...args)
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** A game folder that lasts until the end of the test. */
export function writeFolder(files: GameFiles, name = 'my game'): string {
  const parent = mkdtempSync(join(tmpdir(), 'reelwright-'));
  onTestFinished(() => rmSync(parent, { recursive: true }));
  for (const [file, content] of Object.entries(files)) {
    const path = join(parent, name, file);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
  }
  return join(parent, name);
}
