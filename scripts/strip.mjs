// Saves frame strips of a game's events, to judge its motion by eye.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { chromium } from '@playwright/test';
import { program } from 'commander';
import { chromiumLaunchOptions, SlotPage } from 'reelwright/testing';
import { serve } from './serve.mjs';

program
  .argument('<game>', "a shipped game's id, or a folder")
  .argument(
    '<moments...>',
    'SCENARIO:EVENT[:NTH], as in tumble-chain:wins:1. A scenario may be buy or a seed, and an event may be rest',
  )
  .option('--size <WxH>', 'of the page', '800x450')
  .option('--frames <n>', 'in each strip', Number, 12)
  .option('--width <px>', 'of each frame', Number)
  .option('--reduced-motion', 'with reduced motion')
  .option('--out <folder>', 'where to save them', 'test-results/strips')
  .parse();
const [folder, moments] = program.processedArgs;
const { size, frames, width: frameWidth, reducedMotion, out } = program.opts();
const [width, height] = size.split('x').map(Number);
const game = basename(folder);
const options = { type: 'jpeg', width: frameWidth };

const server = await serve(['dist/cli/main.js', 'play', folder, '--port', '0']);
const browser = await chromium.launch(chromiumLaunchOptions());
try {
  const page = await browser.newPage({
    viewport: { width, height },
    reducedMotion: reducedMotion ? 'reduce' : 'no-preference',
  });
  page.setDefaultTimeout(180_000);
  page.on('pageerror', console.error);
  const slot = new SlotPage(page);
  mkdirSync(out, { recursive: true });
  let open = null;
  for (const moment of moments) {
    const [source, type, nth = 0] = moment.split(':');
    if (source !== open) {
      if (open) await slot.finish();
      const deal = /^\d+$/.test(source)
        ? { seed: Number(source) }
        : source === 'buy'
          ? { seed: 1 }
          : { scenario: source };
      await slot.open({ url: server.url, game, ...deal });
      await slot.spin(source === 'buy' ? 'buy' : 'base');
    }
    open = type === 'rest' ? null : source;
    if (type === 'rest') await slot.finish();
    const path = `${out}/${game}-${moment.replaceAll(':', '-')}-${size}.jpg`;
    writeFileSync(
      path,
      await slot.filmstrip(type === 'rest' ? 'rest' : { type, nth: Number(nth) }, frames, options),
    );
    console.log(path);
  }
} finally {
  await browser.close();
  await server.stop();
}
