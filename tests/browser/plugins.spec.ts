import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { serve } from '../../scripts/serve.mjs';
import { hostWithPlugin } from '../support/packed.ts';
import { BASELINES } from './platform.ts';
import { field, figure, openStudio, retype, SIZE, tab } from './studio-support.ts';
import { button, expect, FRUITS, meter, phase, test } from './support.ts';

test.describe.configure({ mode: 'default' });

let host = null;
let server = null;
test.beforeAll(async () => {
  host = hostWithPlugin();
  server = await serve([host.bin, 'play', host.game, '--port', '0'], undefined, host.folder);
  server.url = server.url.replace(/\?.*/, '');
});
test.afterAll(async () => {
  await server.stop();
  host.remove();
});

test("a plug-in's game plays with its own animation, survives a reload and explains itself", async ({
  slot,
  page,
}) => {
  await slot.open({ url: server.url, game: 'game', scenario: 'full-screen', seed: 1 });
  const { payout } = await slot.spin();
  const strip = await slot.filmstrip('fullScreen', 12, { type: 'jpeg', quality: 80, width: 300 });
  if (existsSync(BASELINES)) expect(strip).toMatchSnapshot('strip-plug-in.jpg');
  await expect(page.getByText(/A full screen of \w+: ×3\./)).toBeAttached();
  await slot.reload();
  await slot.finish();
  await meter(page, 'balance', 999e6 + payout * 1e4);
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog')).toContainText(
    'it is Plum, Lemon, or Cherry, the line wins of that spin are multiplied ×3',
  );
});

test('a game downloads only its own mechanics', async ({ slot, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  await slot.open({ url: server.url, game: FRUITS });
  const code = (await Promise.all(scripts.map((script) => script.text()))).join();
  expect(code).toContain('multi-line');
  const others = ['full-screen', 'tumble-chain', 'respinsStart', 'freeSpinsStart', 'unmultipliedWin'];
  expect(others.filter((word) => code.includes(word))).toEqual([]);
});

test('a server deals it, and a site without the plug-in says which it lacks', async ({ page, baseURL }) => {
  const flags = [
    '--port',
    '0',
    '--db',
    join(host.folder, 'games.db'),
    '--allow-origin',
    new URL(baseURL).origin,
  ];
  const dealer = await serve([host.bin, 'serve', host.game, ...flags], undefined, host.folder);
  try {
    await page.goto(`${dealer.url}?game=game&speed=instant`);
    await phase(page, 'idle');
    const [reply] = await Promise.all([page.waitForResponse('**/spin'), button(page, 'Spin').click()]);
    await meter(page, 'balance', (await reply.json()).balance);
    await page.goto(`./?game=game&server=${encodeURIComponent(dealer.url)}`);
    await expect(page.getByRole('alert')).toContainText('needs the mechanic "fullScreen"');
  } finally {
    await dealer.stop();
  }
});

test.describe(() => {
  test.use(SIZE);

  test("the studio has a form for it, and measures it in the studio's workers", async ({ page }) => {
    // With spare cores, the task's worker starts workers of its own.
    await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
    const game = await openStudio(page, `${server.url}?studio&game=game`);
    const rtp = async () => Number.parseFloat(await figure(page, 'rtp').innerText());
    await expect(page.locator('.badge')).toHaveText('Exact');
    const before = await rtp();
    await tab(page, 'Rules');
    await retype(page, 'features.fullScreen.multiplier', '4');
    // One more of each full board's five lines: a window of plums, one of lemons and two of cherries on each reel.
    await expect.poll(rtp).toBeCloseTo(before + (100 * (20 + 12 + 2 ** 3 * 5)) / 24 ** 3, 3);
    await field(page, 'features.fullScreen.symbols.0').selectOption('BELL');
    await button(game, 'Help').click();
    await expect(game.getByRole('dialog')).toContainText('it is Bell, Lemon, or Cherry');
    await page.screenshot({ path: test.info().outputPath('studio.png') });
  });
});
