import { rmSync } from 'node:fs';
import { button, CROWN, EMBER, expect, FRUITS, meter, phase, ROOMY, test } from './support.ts';

async function openHelp(page) {
  await button(page, 'Help').click();
  return page.getByRole('dialog');
}

const card = (help, symbol) => help.locator(`[data-symbol="${symbol}"]`);

test.use(ROOMY);

test('Classic Fruits shows its pays at the bet, its lines and its exact figures, and never says scatter', async ({
  slot,
  page,
}) => {
  await slot.open({ game: FRUITS });
  await button(page, 'Increase bet').click();
  const help = await openHelp(page);
  await expect(card(help, 'SEVEN')).toHaveText([
    /^Seven3120\.0060×$/,
    /^Seven92,000\.001,000×8500\.00250×7100\.0050×$/,
  ]);
  await expect(help.getByRole('img', { name: /^Line / })).toHaveCount(5);
  await expect(help.getByRole('img', { name: 'Line 4: rows 1, 2, 3' })).toBeVisible();
  for (const words of [
    'Jackpot',
    '96.07% (exact)',
    '2,600.00 (1,300×)',
    '1 in 343,000',
    'language, and the lobby.',
  ]) {
    await expect(help).toContainText(words);
  }
  expect(await page.content()).not.toMatch(/scatter/i);
  await page.keyboard.press('Escape');
  await expect(help).toBeHidden();
  await expect(button(page, 'Help')).toBeFocused();
});

test('Crown of Storms lists its pay bands, every multiplier and its feature rules', async ({
  slot,
  page,
}) => {
  await slot.open({ game: CROWN });
  const help = await openHelp(page);
  await expect(card(help, 'H1')).toHaveText('Crown12–3050.0050×10–1125.0025×8–910.0010×');
  await expect(help.locator('.values b')).toHaveText(
    [2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 50, 100, 250, 500].map((value) => `×${value}`),
  );
  for (const words of [
    '3 or more anywhere on the reels award 10 free spins',
    'add 5 more spins',
    'running multiplier',
    '10,000×',
  ]) {
    await expect(help).toContainText(words);
  }
  await expect(help).toContainText(/\(RTP\) 96\.\d\d% \(simulated, ±0\.0\d%\)/);
  await expect(help).toContainText(/Odds of the maximum win about 1 in [\d,]+/);
});

test('changing a pay changes both the payout and the help, and withdraws the RTP', async ({
  slot,
  page,
  serveCopy,
}) => {
  const { edit, game, url } = await serveCopy(FRUITS);
  await slot.open({ url, game, scenario: 'jackpot-8' });
  const before = await slot.spin();
  await slot.finish();
  const lines = before.events[1].wins.filter(({ type }) => type === 'line').length;
  await meter(page, 'win', (250 + lines * 60) * 1e6);

  edit('math.yaml', '{ 3: 300 }', '{ 3: 385 }');
  await slot.reload();
  await slot.spin();
  await slot.finish();
  await meter(page, 'win', (250 + lines * 77) * 1e6);
  const help = await openHelp(page);
  await expect(card(help, 'SEVEN').first()).toHaveText('Seven377.0077×');
  await expect(help).toContainText('not measured');
  await expect(help).not.toContainText('96.07');

  edit('math.yaml', '{ 3: 385 }', '{ 3: lots }');
  await expect(slot.reload()).rejects.toThrow(
    /math\.yaml line \d+, symbols\.SEVEN\.pays\.3: expected a number/,
  );
});

test('a folder with no art plays, and its names stay text', async ({ slot, page, serveCopy }) => {
  const { folder, edit, game, url } = await serveCopy(CROWN);
  rmSync(`${folder}/art`, { recursive: true });
  edit('theme.yaml', 'title: Crown of Storms', 'title: <img src=x onerror=alert(1)> & Co');
  await slot.open({ url, game, scenario: 'multiplier' });
  const { payout } = await slot.spin();
  await slot.seek('multiply', { fraction: 0.5 });
  await slot.finish();
  await meter(page, 'win', payout * 10_000);
  await expect((await openHelp(page)).getByRole('heading').first()).toContainText(
    '<img src=x onerror=alert(1)> & Co',
  );
});

test('every plate in the help bears a value, and the buy dialog has one price', async ({ slot, page }) => {
  await slot.open({ game: EMBER });
  const help = await openHelp(page);
  const plates = () =>
    page
      .locator('dialog img:is([src*="/coins/"], [src*="/symbols/C"]):not([src*="mystery"])')
      .evaluateAll((images) => images.map((image) => image.nextElementSibling?.textContent ?? image.src));
  const labels = await plates();
  expect(labels).toEqual(expect.arrayContaining(['5.00', 'GRAND', '×2', '+1']));
  expect(labels.filter((label) => label.includes('/'))).toEqual([]);
  await expect(help).toContainText('5,000.00 (5,000×)');
  expect(await help.innerText()).not.toMatch(/\d{4}×/);
  await page.keyboard.press('Escape');
  await button(page, 'Buy bonus').click();
  await expect(page.locator('.offer-price')).toHaveText('55.00');
  expect(await plates()).toEqual(Array(6).fill('?'));
});

test('the guide describes only the controls that the operator allows', async ({ slot, page }) => {
  await slot.open({ game: FRUITS });
  const help = await openHelp(page);
  await expect(help.getByRole('button', { name: 'Features' })).toHaveCount(0);
  await help.getByRole('button', { name: 'Controls' }).click();
  await expect(help.getByRole('heading', { name: 'How to play' })).toBeInViewport();
  const optional = ['The space bar or a tap', 'the big button is Stop'];
  for (const words of [...optional, 'one step ahead', 'Battery saver', 'Big win 15×', 'a second closes it'])
    await expect(help).toContainText(words);

  await slot.open({ game: FRUITS, url: './?disabledSpacebar&disabledAutoplay' });
  await expect(await openHelp(page)).toContainText('A tap on the game does the same.');
  for (const words of optional) await expect(help).not.toContainText(words);
});

test.describe('the help loads after the game is playable', () => {
  const HELP_CODE = '**/assets/help-*.js';

  test('and then opens offline', async ({ slot: { page }, context }) => {
    const requests = [];
    page.on('request', (request) => /assets\/help-/.test(request.url()) && requests.push(request));
    await page.goto(`./?game=${FRUITS}`);
    await page.waitForEvent('requestfinished', (request) => requests.includes(request));
    for (const request of requests) await (await request.response()).finished();
    await context.setOffline(true);
    await expect(await openHelp(page)).toContainText('96.07% (exact)');
  });

  test('and fills a dialog that was opened before it came', async ({ slot: { page } }) => {
    let release: () => void;
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await page.route(HELP_CODE, (route) => released.then(() => route.continue()));
    await page.goto(`./?game=${FRUITS}`);
    await phase(page, 'idle');
    const help = await openHelp(page);
    await expect(help).toContainText('Loading');
    release();
    await expect(help).toContainText('96.07% (exact)');
  });

  test('and says so if it cannot', async ({ slot: { page } }) => {
    await page.route(HELP_CODE, (route) => route.abort());
    await page.goto(`./?game=${FRUITS}`);
    await phase(page, 'idle');
    await expect((await openHelp(page)).getByRole('alert')).toContainText('Help could not be loaded');
  });
});
