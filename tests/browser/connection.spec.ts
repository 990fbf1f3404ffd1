import { fastForward } from '../../scripts/probes.mjs';
import { NO_WINS, SEVENS, test } from './remote-server.ts';
import { button, CROWN, expect, FRUITS, meter, phase, storeBalance } from './support.ts';

test.use({ viewport: { width: 480, height: 270 } });

async function openHistory(page) {
  await button(page, 'Menu').click();
  await button(page, 'History').click();
}

async function handoverLink(page) {
  await button(page, 'Menu').click();
  const link = await page.getByLabel('Play on another device').inputValue();
  await page.keyboard.press('Escape');
  return link;
}

test('a purchase that was dismissed offline is not placed at the next visit', async ({
  slot: { page },
  remote,
}) => {
  await page.addInitScript(fastForward, 150);
  await remote.start();
  await page.goto(`${remote.page}&game=${CROWN}`);
  await button(page, 'Buy bonus').click();
  remote.network.fault = 'drop request';
  await button(page, 'Confirm').click();
  await expect(button(page, /^Try again for \d{3}\.00/)).toBeVisible();
  await button(page, 'Dismiss').click();
  await page.goto('./icon.svg');
  remote.network.fault = 'pass';
  await page.goto(`${remote.page}&game=${CROWN}`);
  await expect(page.getByRole('alert')).toContainText('nothing was taken');
  await meter(page, 'balance', 1000e6);
});

test('a slow server is owned up to, and its lost round turns up by itself', async ({
  slot: { page },
  remote,
}) => {
  await remote.start(SEVENS);
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant&displayNetPosition`);
  await phase(page, 'idle');
  remote.faults.push(...Array(5).fill('drop reply'));
  await button(page, 'Spin').click();
  await expect(page.getByText('Waiting for the game server')).toBeVisible();
  await meter(page, 'balance', 2299e6);
  await expect(page.locator('.notice')).toHaveText(/^This is your earlier round/);
  const [readings, notice] = [
    await page.locator('.status').boundingBox(),
    await page.locator('.notice').boundingBox(),
  ];
  expect(notice.y).toBeGreaterThanOrEqual(readings.y + readings.height);
});

test('a balance that has risen elsewhere is read before a spin is refused', async ({
  slot: { page },
  remote,
  request,
}) => {
  const server = await remote.start(NO_WINS);
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant`);
  await button(page, 'Choose bet').click();
  await page.getByRole('button', { name: '100.00', exact: true }).click();
  for (let left = 900e6; left >= 0; left -= 100e6) {
    await button(page, 'Spin').click();
    await meter(page, 'balance', left);
  }
  const token = new URL(await handoverLink(page)).hash.replace('#token=', '');
  await request.post(`${server}top-ups`, { headers: { Authorization: `Bearer ${token}` } });
  await button(page, 'Spin').click();
  await meter(page, 'balance', 900e6);
});

test('"too low" has a Top up, and goes when its cause does', async ({ slot, page }) => {
  await storeBalance(page, 500_000);
  await slot.open({ game: FRUITS });
  const low = page.locator('.notice', { hasText: 'too low' });
  await button(page, 'Spin').click();
  await expect(low).toBeVisible();
  await button(page, 'Decrease bet').click();
  await meter(page, 'bet', 800_000);
  await expect(low).toBeVisible();
  await button(page, 'Decrease bet').click();
  await meter(page, 'bet', 500_000);
  await expect(low).toBeHidden();

  await button(page, 'Increase bet').click();
  await button(page, 'Spin').click();
  await low.getByRole('button', { name: 'Top up' }).click();
  await expect(low).toBeHidden();
  await meter(page, 'balance', 1_000_500_000);
});

test("a link pasted into an open game changes the device's wallet, and the menu leads back", async ({
  slot: { page },
  remote,
  browser,
}) => {
  await remote.start(SEVENS);
  const url = `${remote.page}&game=${FRUITS}&speed=instant`;
  await page.goto(url);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 2299e6);
  const link = await handoverLink(page);

  const phone = await browser.newContext({ viewport: { width: 320, height: 568 } });
  const first = await phone.newPage();
  await first.goto(link.split('#')[0]);
  await meter(first, 'balance', 1000e6);
  await first.goto(link);
  await meter(first, 'balance', 2299e6);
  await expect(first.getByRole('alert')).toContainText('the wallet from the link');
  const next = await phone.newPage();
  await next.goto(link.split('#')[0]);
  await meter(next, 'balance', 2299e6);
  await button(next, 'Menu').click();
  await next.getByRole('link', { name: 'Switch to wallet' }).click();
  await meter(next, 'balance', 1000e6);
  await first.evaluate(() => dispatchEvent(new Event('focus')));
  await expect(first.getByText('has changed to another wallet')).toBeVisible();
  await phone.close();
});

test('history says when it is loading or cannot load, and mends itself', async ({
  slot: { page },
  remote,
}) => {
  await remote.start(NO_WINS);
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant`);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 999e6);
  remote.network.fault = new Promise(() => {});
  await openHistory(page);
  await expect(page.getByText('Loading your rounds')).toBeVisible();
  remote.network.fault = 'drop request';
  await expect(page.getByRole('alert')).toContainText('cannot be loaded');
  remote.network.fault = 'pass';
  await expect(page.locator('.history tbody tr')).toHaveCount(1);
});

test('an open history gains the round as it ends, and links to it', async ({ slot, page }) => {
  await slot.open({ game: FRUITS, scenario: 'max-win', speed: 'instant' });
  await slot.spin();
  await openHistory(page);
  await expect(page.getByText('no rounds')).toBeVisible();
  await slot.finish();
  await page.getByRole('link', { name: 'Link to the round' }).click();
  await button(page, 'Play the round').click();
  await meter(page, 'win', 1300e6);
  await page.keyboard.press('Escape');
  await meter(page, 'balance', 2299e6);
  await page.goto(`./?game=${FRUITS}&round=none`);
  await expect(page.getByRole('alert')).toContainText('not in this wallet');
});

test('a server is reached by a browser without URL.canParse, as on iOS 16', async ({
  slot,
  page,
  remote,
}) => {
  await page.addInitScript(() => delete URL.canParse);
  await remote.start(NO_WINS);
  await slot.open({ url: `${remote.page}&displayRTP`, game: FRUITS });
  await expect(page.locator('.facts-line')).toHaveText('RTP not measured');
});

test('a window wider than the largest drawing buffer gets all the pixels that it asks for', async ({
  slot,
  page,
}) => {
  await page.setViewportSize({ width: 9000, height: 240 });
  await slot.open({ game: FRUITS });
  const [asked, got] = await page
    .locator('canvas')
    .evaluate((canvas) => [canvas.width, canvas.getContext('webgl2').drawingBufferWidth]);
  expect(got).toBe(asked);
});
