// The page's budgets, beside the last release: bytes to first playable, the cost of a frame, frames at rest, and heap.

import { gzipSync } from 'node:zlib';
import { fastForward, soak, stepFrames, watchFrames } from '../probes.mjs';
import { median, quantile } from '../quantile.mjs';
import { DESKTOP, GAMES, idle, roundsOf, SMALL, TEMPLATES, withSites } from './browser.mjs';
import { builtRelease, RELEASE } from './release.mjs';

/** Rounds that have each game's usual work in them. */
const SCENARIOS = {
  'classic-fruits-3x3': ['loss', 'multi-line', 'win', 'big-win'],
  'crown-of-storms': ['loss', 'tumble-chain', 'multiplier', 'big-win'],
  'ember-vault': ['loss', 'multi-line', 'collector'],
};
const TURNS = 3;
const DRAWN_FRAMES = 12;

const kB = (bytes) => `${(bytes / 1000).toFixed(0)} kB`;

/** Counts every file that the page had received when it became playable. */
async function bytes(page, url, game) {
  await page.addInitScript(() => {
    const note = () => document.documentElement.dataset.phase === 'idle' && performance.mark('playable');
    new MutationObserver(note).observe(document, { attributeFilter: ['data-phase'], subtree: true });
  });
  const responses = [];
  page.on('response', (response) => response.url().startsWith('http') && responses.push(response));
  await page.goto(`${url}?game=${game}`);
  await idle(page);
  await page.waitForLoadState('networkidle');
  const needed = await page.evaluate(() => {
    const [{ startTime }] = performance.getEntriesByName('playable');
    const files = performance
      .getEntriesByType('resource')
      .filter(({ responseEnd }) => responseEnd <= startTime);
    return [location.href, ...files.map(({ name }) => name)];
  });
  const sizes = { script: 0, first: 0, all: 0 };
  for (const response of responses) {
    const { responseBodySize } = await response.request().sizes();
    sizes.all += responseBodySize;
    if (!needed.includes(response.url())) continue;
    sizes.first += responseBodySize;
    if (response.url().endsWith('.js')) sizes.script += gzipSync(await response.body()).length;
  }
  const strays = responses.filter((response) => !response.url().startsWith(url)).length;
  return `${kB(sizes.script)} of gzipped JavaScript and ${kB(sizes.first)} in all to first playable, ${kB(sizes.all)} in the end, ${strays} to other origins`;
}

/**
 * Plays rounds from a fresh page in steps of 16 ms, with no triangle filled. The times are the main thread's own, from a
 * trace: by the wall clock, the slowest frames on a small machine are those in which another process had the core.
 */
async function frames(page, url, game, rounds) {
  const browser = page.context().browser();
  await page.addInitScript(stepFrames);
  await page.goto(`${url}?game=${game}&bridge`);
  await idle(page);
  await page.evaluate(() => {
    window.reelwright.release();
    return window.stepper.settle();
  });
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const draws = await page.evaluate(async (all) => {
    const { reelwright, stepper } = window;
    let most = 0;
    for (const round of all) {
      reelwright.replay(round);
      while (reelwright.round()) most = Math.max(most, await stepper.step());
    }
    return most;
  }, rounds);
  const marks = JSON.parse(await browser.stopTracing())
    .traceEvents.filter(({ name, args }) => name === 'TimeStamp' && args.data.message === 'frame')
    .map(({ tts }) => tts / 1000)
    .sort((a, b) => a - b);
  const times = marks.flatMap((start, index) => (index % 2 ? [] : [marks[index + 1] - start]));
  return { median: median(times), p99: quantile(times, 0.99), draws };
}

/** Milliseconds that software takes to draw a frame to its last pixel, over moments of a round. */
async function drawing(page, url, game, round) {
  await page.goto(`${url}?game=${game}&bridge`);
  await idle(page);
  const times = await page.evaluate(
    ([given, count]) => {
      const gl = document.querySelector('canvas').getContext('webgl2');
      window.reelwright.replay(given);
      return Array.from({ length: count }, (_, frame) => {
        const start = performance.now();
        const at = (3 * frame) / count;
        window.reelwright.seek(Math.floor(at), { fraction: at % 1 });
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        return performance.now() - start;
      });
    },
    [round, DRAWN_FRAMES],
  );
  return median(times);
}

async function rest(page, url) {
  await page.addInitScript(stepFrames);
  await page.goto(`${url}?game=${GAMES[1]}`);
  await idle(page);
  await page.waitForLoadState('networkidle');
  const drawn = await page.evaluate(async () => {
    const seconds = Array(70).fill(0);
    for (let frame = 0; frame < 70 * 60; frame++)
      seconds[Math.floor(frame / 60)] += Number((await window.stepper.step(1000 / 60)) > 0);
    return seconds;
  });
  return `at most ${Math.max(...drawn.slice(1))} frames a second, and ${Math.max(...drawn.slice(61))} after a minute`;
}

async function heap(page, url) {
  await page.addInitScript(fastForward, 2700);
  await page.addInitScript(watchFrames);
  await page.goto(`${url}?game=${GAMES[1]}&seed=1`);
  await idle(page);
  const readings = await soak(page, [100, 500, 250, 100, 50]);
  const [first, last] = [readings[0], readings.at(-1)];
  return `${kB(first.heap)} at round 100, ${kB(last.heap - first.heap)} more at round 1,000, of which ${kB(last.data - first.data)} is data`;
}

await withSites(['.', builtRelease()], async (urls, withPage) => {
  const print = (name, side, text) =>
    console.log(`${name.padEnd(20)}${['now', RELEASE][side].padEnd(9)}${text}`);
  for (const game of GAMES) {
    const rounds = SCENARIOS[game].flatMap((name) => roundsOf(game, '--scenario', name));
    const turns = [[], []];
    for (let turn = 0; turn < TURNS; turn++) {
      for (const [side, url] of urls.entries())
        turns[side].push(await withPage(DESKTOP, (page) => frames(page, url, game, rounds)));
    }
    for (const [side, url] of urls.entries()) {
      const of = (key) => median(turns[side].map((each) => each[key]));
      const drawn = await withPage(DESKTOP, (page) => drawing(page, url, game, rounds[1]));
      print(game, side, await withPage(DESKTOP, (page) => bytes(page, url, game)));
      print(
        '',
        side,
        `script ${of('median').toFixed(2)} ms a frame, p99 ${of('p99').toFixed(1)} ms; at most ${of('draws')} draw calls; drawn in software in ${drawn.toFixed(0)} ms`,
      );
    }
  }
  for (const id of TEMPLATES) print(id, 0, await withPage(DESKTOP, (page) => bytes(page, urls[0], id)));
  print('at rest', 0, await withPage(SMALL, (page) => rest(page, urls[0])));
  print('heap', 0, await withPage(SMALL, (page) => heap(page, urls[0])));
});
