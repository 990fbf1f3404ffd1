import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from 'reelwright/testing';

export { expect };
export const FRUITS = 'classic-fruits-3x3';
export const CROWN = 'crown-of-storms';
export const SAVE_KEY = 'reelwright.save';

/** What the command line deals for the same game and flags. */
export function cliRounds(game, ...flags) {
  const output = execFileSync('node', ['dist/cli/main.js', 'rounds', game, ...flags.map(String)], {
    encoding: 'utf8',
  });
  return output
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

export function phase(page, name) {
  return expect(page.locator('html')).toHaveAttribute('data-phase', name);
}

export function button(page, name) {
  return page.getByRole('button', { name });
}

export function meter(page, name, amount) {
  return expect(page.locator(`output[name="${name}"]`)).toHaveAttribute('data-amount', String(amount));
}

/** Writes to storage from a page of the same origin that runs no game. */
export async function store(page, key, value) {
  await page.goto('./icon.svg');
  await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, value]);
}

export function storeBalance(page, balance) {
  return store(page, SAVE_KEY, JSON.stringify({ format: 1, revision: 1, balance, unfinished: [] }));
}

export function readSave(page) {
  return page.evaluate((key) => JSON.parse(localStorage.getItem(key)), SAVE_KEY);
}

export const test = base.extend({
  /** Copies a shipped game, and serves the copy with `reelwright play`. */
  serveCopy: async ({ browserName: _ }, use, info) => {
    let server = null;
    await use(async (game) => {
      const folder = info.outputPath('my game');
      cpSync(`assets/games/${game}`, folder, { recursive: true });
      server = spawn('node', ['dist/cli/main.js', 'play', folder, '--port', '0']);
      const [line] = await once(server.stdout, 'data');
      const edit = (file, from, to) => {
        const text = readFileSync(join(folder, file), 'utf8');
        expect(text).toContain(from);
        writeFileSync(join(folder, file), text.replace(from, to));
      };
      return { folder, edit, game: 'my game', url: /http[^?]+/.exec(line)[0] };
    });
    server?.kill();
  },
});
