// Makes the pictures of docs/templates.md: the templates in play, and the shared symbols.
import { readdirSync, readFileSync } from 'node:fs';
import { SlotPage } from 'reelwright/testing';
import { TEMPLATES, withSites } from './bench/browser.mjs';

/** By template, where it is not a plain win: the scenario, the event, and how far into it. */
const STILLS = {
  'amethyst-keep': ['sticky-wild', { type: 'wildsHeld', nth: -1 }, 1],
  'diamond-mirror': ['respin-chain', { type: 'wildsExpand', nth: -1 }, 0.9],
  'doubloon-bay': ['collect', 'collect', 0.6],
  'jubilee-wheel': ['prize-jackpot', 'prizeDealt', 0.35],
  'rose-mosaic': ['free-spins', { type: 'wins', nth: -1 }, 0.45],
};

await withSites(['.'], async ([url], withPage) => {
  const saveGrid = (path, columns, width, pictures) =>
    withPage({ width, height: 100 }, async (page) => {
      const images = pictures.map(
        ([type, bytes]) =>
          `<img style="width:100%" src="data:image/${type};base64,${bytes.toString('base64')}">`,
      );
      await page.setContent(
        `<body style="margin:0;background:#14121f;display:grid;gap:4px;grid-template-columns:repeat(${columns},1fr)">${images.join('')}`,
      );
      await page.screenshot({ path, fullPage: true, quality: 80 });
    });

  const stills = [];
  for (const game of TEMPLATES) {
    const [scenario, event, fraction] = STILLS[game] ?? ['win', 'wins', 0.45];
    await withPage({ width: 720, height: 405 }, async (page) => {
      const slot = new SlotPage(page);
      await slot.open({ url, game, scenario });
      await slot.spin();
      await slot.seek(event, { fraction });
      stills.push(['png', await slot.screenshot()]);
    });
  }
  await saveGrid('docs/images/templates.jpg', 3, 1440, stills);
  const symbols = readdirSync('assets/art/symbols').map((file) => [
    'svg+xml',
    readFileSync(`assets/art/symbols/${file}`),
  ]);
  await saveGrid('docs/images/shared-symbols.jpg', 8, 1040, symbols);
});
