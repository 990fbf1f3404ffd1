// How soon after an edit the studio knows the RTP of a game without algebra, and the edit's effect.
import { withSites } from './browser.mjs';

const GAME = 'crown-of-storms';
const [FIELD, TYPED] = ['symbols.H2.pays.8', '3'];
const WAITS = [
  ['change', 1],
  ['rtp', 0.005],
  ['rtp', 0.001],
];

/** Runs in the page. */
function isKnown([name, margin]) {
  const shown = document.querySelector(
    `.headline[data-current="true"] [data-figure="${name}"] [data-margin]`,
  );
  const hasEdit = document.querySelector('[data-figure="change"] [data-margin]');
  return hasEdit && shown && Number(shown.dataset.margin) <= margin && shown.textContent;
}

await withSites(['.'], ([url], withPage) =>
  withPage({ width: 1100, height: 620 }, async (page) => {
    // A graphics card would draw the game. Here its ambient motion would take a core.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(`${url}?studio&game=${GAME}`);
    await page.frameLocator('iframe').locator('html[data-phase="idle"]').waitFor();
    await page.getByLabel(FIELD, { exact: true }).selectText();
    const started = performance.now();
    await page.keyboard.type(TYPED);
    for (const wait of WAITS) {
      const words = await (
        await page.waitForFunction(isKnown, wait, { timeout: 600_000, polling: 50 })
      ).jsonValue();
      console.log(
        `${wait[0].padEnd(8)}${words.padEnd(28)}after ${((performance.now() - started) / 1000).toFixed(1)} s`,
      );
    }
  }),
);
