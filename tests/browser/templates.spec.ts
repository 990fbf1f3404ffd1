import { existsSync, readdirSync } from 'node:fs';
import { BASELINES } from './platform.ts';
import { expect, FRUITS, phase, test } from './support.ts';

test.use({ viewport: { width: 320, height: 568 } });

/** The scenario and the event, where they are not those of a plain win. */
const MOMENTS = {
  'sapphire-falls': ['many-ways', 'wins'],
  'amethyst-keep': ['sticky-wild', 'wildsHeld'],
  'diamond-mirror': ['respin-chain', 'wildsHeld'],
  'doubloon-bay': ['collect', 'collect'],
  'jubilee-wheel': ['prize-jackpot', 'prizeDealt'],
  'rose-mosaic': ['spots', { type: 'wins', nth: 1 }],
};

// One test for each, so that no template's balance is in the next one's picture.
for (const game of readdirSync('assets/templates')) {
  test(`${game} shows a win in its own colours`, async ({ slot }) => {
    const [scenario, event] = MOMENTS[game] ?? ['win', 'wins'];
    await slot.open({ game, scenario });
    await slot.spin();
    await slot.seek(event, { fraction: 0.45 });
    const picture = await slot.screenshot({ type: 'jpeg', quality: 60 });
    if (existsSync(BASELINES)) expect.soft(picture).toMatchSnapshot(`template-${game}.jpg`);
    await slot.finish();
  });
}

test("a server's lobby leads to a template, of which another game's page fetches nothing", async ({
  page,
  serve,
}, info) => {
  const url = await serve('serve', '--db', info.outputPath('games.db'));
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.goto(`${url}?game=${FRUITS}`);
  await phase(page, 'idle');
  expect(fetched.filter((each) => /templates|shared-art/.test(each))).toEqual([]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(url);
  await page.getByRole('link', { name: 'Templates' }).click();
  await expect(page.getByRole('heading', { name: 'Templates' })).toBeInViewport();
  await page.getByRole('link', { name: /Ruby Nine/ }).click();
  await page.waitForURL(/game=ruby-nine/);
  await phase(page, 'idle');
  const [reply] = await Promise.all([page.waitForResponse('**/spin'), page.keyboard.press('Space')]);
  expect(await reply.text()).toContain('"unit":900');
});
