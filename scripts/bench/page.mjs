// The page's budget: bytes to first playable, cost of a frame in a tumble, frames at rest, and heap.
import { readdirSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { chromiumLaunchOptions } from 'reelwright/testing';
import { fastForward, soak, watchFrames } from '../probes.mjs';
import { serve } from '../serve.mjs';

const TUMBLE_GAME = 'crown-of-storms';
const FRAMES = 400;

const server = await serve(['dist/cli/main.js', 'play', '--port', '0']);
const browser = await chromium.launch(chromiumLaunchOptions());
const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;
const quantile = (values, part) => values.toSorted((a, b) => a - b)[Math.floor(values.length * part)];
const idle = (page) => page.locator('html[data-phase="idle"]').waitFor({ timeout: 300_000 });

async function withPage(viewport, use) {
  const context = await browser.newContext({ viewport });
  await use(await context.newPage());
  await context.close();
}

/** Counts every response until the page is idle. Sound is asked for at that moment, and is counted too. */
async function bytes(page, game) {
  const responses = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  await page.goto(`${server.url}?game=${game}`);
  await idle(page);
  let [script, all] = [0, 0];
  for (const response of [...responses]) {
    all += (await response.request().sizes()).responseBodySize;
    if (response.url().endsWith('.js')) script += gzipSync(await response.body()).length;
  }
  const strays = responses.filter((response) => !response.url().startsWith(server.url)).length;
  console.log(
    `${game.padEnd(20)}${kB(script)} of gzipped JavaScript, ${kB(all)} in all, ${strays} to other origins`,
  );
}

async function frames(page) {
  await page.addInitScript(watchFrames);
  await page.goto(`${server.url}?game=${TUMBLE_GAME}&scenario=tumble-chain&seed=1&bridge`);
  await idle(page);
  await page.evaluate(async (wanted) => {
    const { reelwright, probe } = window;
    const round = await reelwright.spin();
    probe.recording = true;
    while (probe.frames.length < wanted) {
      reelwright.finish();
      reelwright.replay(round);
      reelwright.seek(1, { ms: 0 });
      reelwright.release();
      while (reelwright.round()) await new Promise((resume) => setTimeout(resume, 100));
    }
  }, FRAMES);
  const recorded = (await page.evaluate(() => window.probe.frames)).filter(({ draws }) => draws > 0);
  const times = recorded.map(({ ms }) => ms);
  const [median, p95] = [0.5, 0.95].map((part) => quantile(times, part).toFixed(1));
  const draws = Math.max(...recorded.map((frame) => frame.draws));
  console.log(`in tumbles          ${median} ms of script a frame (p95 ${p95}), at most ${draws} draw calls`);

  await page.waitForTimeout(1500);
  const before = await page.evaluate(() => window.probe.draws);
  await page.waitForTimeout(3000);
  console.log(
    `at rest             ${(await page.evaluate(() => window.probe.draws)) - before} draw calls in 3 s`,
  );
}

async function heap(page) {
  await page.addInitScript(fastForward, 2700);
  await page.addInitScript(watchFrames);
  await page.goto(`${server.url}?game=${TUMBLE_GAME}&seed=1`);
  await idle(page);
  const readings = await soak(page, [100, 500, 250, 100, 50]);
  const [first, last] = [readings[0].heap, readings.at(-1).heap];
  console.log(`heap                ${kB(first)} at round 100, ${kB(last - first)} more at round 1,000`);
}

try {
  const desktop = { width: 1280, height: 720 };
  for (const game of readdirSync('assets/games')) await withPage(desktop, (page) => bytes(page, game));
  await withPage(desktop, frames);
  await withPage({ width: 400, height: 225 }, heap);
} finally {
  await browser.close();
  await server.stop();
}
