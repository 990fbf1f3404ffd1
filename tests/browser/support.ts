import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect } from 'reelwright/testing';

export { expect };
export const FRUITS = 'classic-fruits-3x3';
export const CROWN = 'crown-of-storms';
export const EMBER = 'ember-vault';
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

export function frames(page, count) {
  return page.evaluate(async (left) => {
    for (let frame = 0; frame < left; frame++) await new Promise(requestAnimationFrame);
  }, count);
}

/** Resolves once the game has been drawn at the new size. */
export async function resize(page, size) {
  await page.setViewportSize(size);
  await frames(page, 2);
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
  /** Starts a command that serves, and resolves with its URL. It is stopped after the test. */
  serve: async ({ browserName: _ }, use) => {
    const servers = [];
    await use(async (...args) => {
      servers.push(spawn('node', ['dist/cli/main.js', ...args, '--port', '0']));
      const [line] = await once(servers.at(-1).stdout, 'data');
      return /http[^?\s]+/.exec(line)[0];
    });
    for (const server of servers) server.kill();
  },

  /** Copies a shipped game, and serves the copy with `reelwright play`. */
  serveCopy: async ({ serve }, use, info) => {
    await use(async (game) => {
      const folder = info.outputPath('my game');
      cpSync(`assets/games/${game}`, folder, { recursive: true });
      const edit = (file, from, to) => {
        const text = readFileSync(join(folder, file), 'utf8');
        expect(text).toContain(from);
        writeFileSync(join(folder, file), text.replace(from, to));
      };
      return { folder, edit, game: 'my game', url: await serve('play', folder) };
    });
  },
});

/** Large enough to have every control. Smaller pages draw faster. */
export const ROOMY = { viewport: { width: 800, height: 450 } };

export async function replayLast(page) {
  await button(page, 'Menu').click();
  await button(page, 'History').click();
  await button(page, 'Replay the round').first().click();
}
