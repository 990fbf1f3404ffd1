import { fastForward } from '../../scripts/probes.mjs';
import { NO_WINS, SEVENS, test } from './remote-server.ts';
import { button, CROWN, EMBER, expect, FRUITS, meter, phase } from './support.ts';

test.use({ viewport: { width: 480, height: 270 } });

test('the 1300× round shows 60× a line and 1300× in all, and a lost reply does not double it', async ({
  slot,
  page,
  remote,
}) => {
  await remote.start(SEVENS);
  await slot.open({ url: remote.page, game: FRUITS });
  remote.faults.push('drop reply', 'drop reply');
  await slot.spin();
  await slot.seek('end');
  expect((await slot.view()).wins.map(({ amount }) => amount / 100)).toEqual([60, 60, 60, 60, 60, 1000]);
  await meter(page, 'balance', 999e6);
  await slot.finish();
  await meter(page, 'win', 1300e6);
  await slot.reload();
  await meter(page, 'balance', 2299e6);
  expect([remote.faults, await page.evaluate(() => localStorage.getItem('reelwright.save'))]).toEqual([
    [],
    null,
  ]);
});

for (const [game, event] of [
  [CROWN, 'freeSpin'],
  [EMBER, 'respin'],
]) {
  test(`${game} resumes in mid-feature after a reload, from the server's own site`, async ({
    slot,
    page,
    remote,
  }) => {
    await slot.open({ url: await remote.start(), game });
    const { payout } = await slot.spin('buy');
    const staked = await slot.amount('balance');
    await slot.seek({ type: event, nth: 2 });
    const view = await slot.view();
    await slot.reload();
    expect([await slot.view(), await slot.amount('balance')]).toEqual([view, staked]);
    await slot.finish();
    await slot.reload();
    await phase(page, 'idle');
    await meter(page, 'balance', staked + payout * 10_000);
  });
}

test('the reels spin while a reply is awaited, and a reload then stakes nothing', async ({
  slot: { page },
  remote,
}) => {
  await remote.start(SEVENS);
  await page.goto(`${remote.page}&game=${FRUITS}`);
  await phase(page, 'idle');
  remote.faults.push(...Array(5).fill(new Promise(() => {})));
  const board = () => page.locator('.area').screenshot();
  await button(page, 'Spin').click();
  const pictures = new Set();
  await expect
    .poll(async () => pictures.add((await board()).toString('hex')).size, { intervals: [300] })
    .toBe(5);
  await phase(page, 'playing');
  remote.faults.length = 0;
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant`);
  await expect(page.getByRole('alert')).toContainText('It was not played');
  await meter(page, 'balance', 1000e6);
});

test('offline gets a message and a way on, and never local play', async ({ slot: { page }, remote }) => {
  await page.addInitScript(fastForward, 150);
  await remote.start(NO_WINS);
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant&scenario=max-win`);
  await expect(page.getByRole('alert')).toContainText('no effect here');
  await page.route('**/cancellations', (route) => route.abort());
  remote.faults.push(...Array(5).fill('drop reply'));
  await button(page, 'Spin').click();
  await expect(page.getByRole('alert')).toContainText('may or may not have been played');
  await button(page, 'Increase bet').click();
  await button(page, 'Try again for 1.00').click();
  await meter(page, 'balance', 999e6);
  await expect(page.getByRole('alert')).toHaveCount(0);

  remote.proxy.close();
  await page.reload();
  await phase(page, 'error');
  await expect(page.getByRole('alert')).toContainText('cannot be reached');
  await expect(page.getByRole('link', { name: 'lobby' })).toHaveAttribute('href', /server=/);
});

test('changed math is announced, and an old round replays under its own', async ({
  slot: { page },
  remote,
}) => {
  await remote.start(SEVENS);
  await page.goto(`${remote.page}&game=${FRUITS}&speed=instant`);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 2299e6);
  const version = async () => {
    await button(page, 'Help').click();
    const text = await page.getByText('Math version').innerText();
    await button(page, 'Close').click();
    return text;
  };
  const old = await version();
  await remote.start(NO_WINS);
  await button(page, 'Spin').click();
  await expect(page.getByRole('alert')).toContainText('has been updated');
  await Promise.all([page.waitForEvent('load'), button(page, 'Reload').click()]);
  await meter(page, 'balance', 2299e6);
  expect(await version()).not.toBe(old);

  await button(page, 'Menu').click();
  await button(page, 'History').click();
  await button(page, 'Replay the round').click();
  await button(page, 'Play the round').click();
  await meter(page, 'win', 1300e6);
  expect([await version(), await button(page, 'Spin').count()]).toEqual([old, 0]);
});

test('the link in the menu carries the session to another device', async ({
  slot,
  page,
  remote,
  browser,
}) => {
  await remote.start(SEVENS);
  await slot.open({ url: remote.page, game: FRUITS, speed: 'instant' });
  await slot.spin();
  await button(page, 'Menu').click();
  const other = await browser.newPage({ viewport: { width: 320, height: 568 } });
  await other.goto(await page.getByLabel('Play on another device').inputValue());
  await meter(other, 'win', 1300e6);
  await meter(other, 'balance', 2299e6);
  expect(other.url()).not.toContain('token');
  await other.close();
});
