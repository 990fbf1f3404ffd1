// What the benchmarks of the page share.
import { execFileSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from 'reelwright/testing';
import { serve } from '../serve.mjs';

export const GAMES = readdirSync('assets/games');
export const TEMPLATES = readdirSync('assets/templates');
export const DESKTOP = { width: 1280, height: 720 };
export const SMALL = { width: 400, height: 225 };

export const idle = (page) => page.locator('html[data-phase="idle"]').waitFor({ timeout: 300_000 });

export function roundsOf(game, ...flags) {
  const lines = execFileSync('node', ['dist/cli/main.js', 'rounds', game, ...flags.map(String)], {
    encoding: 'utf8',
    maxBuffer: 1e9,
    stdio: 'pipe',
  });
  return lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** Serves the build in each folder, and calls `use` with their URLs and a way to open a fresh page. */
export async function withSites(folders, use) {
  const servers = await Promise.all(
    folders.map((folder) => serve([join(folder, 'dist/cli/main.js'), 'play', '--port', '0'])),
  );
  const browser = await chromium.launch(chromiumLaunchOptions());
  const withPage = async (viewport, work) => {
    const context = await browser.newContext({ viewport });
    return work(await context.newPage()).finally(() => context.close());
  };
  try {
    await use(
      servers.map(({ url }) => url),
      withPage,
    );
  } finally {
    await browser.close();
    await Promise.all(servers.map((server) => server.stop()));
  }
}
