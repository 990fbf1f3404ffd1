import { writeFileSync } from 'node:fs';
import { button, CROWN, cliRounds, expect, FRUITS, meter, phase, test } from './support.ts';

const balanceAfter = (rounds) => rounds.reduce((sum, { payout }) => sum + payout * 10_000 - 1e6, 1000e6);

test('autoplay asks first, plays its rounds, and fills a history that outlives a reload', async ({
  slot: { page },
}) => {
  await page.goto(`./?game=${CROWN}&seed=5&speed=instant`);
  await button(page, 'Autoplay').click();
  await page.getByLabel('Rounds').selectOption('10');
  await expect(page.getByRole('dialog')).toContainText('Up to 10 rounds at 1.00 each');
  await meter(page, 'balance', 1000e6);
  await button(page, 'Start').click();
  await expect(page.getByRole('alert')).toContainText('all its rounds');
  const rounds = cliRounds(CROWN, '--seed', 5, '--count', 10);
  await meter(page, 'balance', balanceAfter(rounds));

  await page.reload();
  await button(page, 'Menu').click();
  await button(page, 'History').click();
  await expect(page.locator('.history td:nth-child(3)')).toHaveText(
    rounds.map(({ payout }) => (payout / 100).toFixed(2)).reverse(),
  );
});

test('a replay is marked, and moves no money', async ({ slot, page }) => {
  await slot.open({ game: FRUITS, scenario: 'max-win' });
  await slot.spin();
  await slot.finish();
  await button(page, 'Menu').click();
  await button(page, 'History').click();
  await button(page, 'Replay the round').click();
  await expect(page.getByRole('alert')).toHaveText('Replay Bet 1.00. No money moves.');
  await meter(page, 'balance', 2299e6);
  await slot.finish();
  await meter(page, 'win', 1300e6);
  await button(page, 'End replay').click();
  await slot.reload();
  await meter(page, 'balance', 2299e6);
});

test("an operator's switches take controls away and add readings, and the URL cannot undo them", async ({
  slot: { page },
  serve,
}, info) => {
  const file = info.outputPath('operator.json');
  const off = ['disabledAutoplay', 'disabledTurbo', 'disabledSlamstop', 'disabledBuyFeature'];
  const on = ['displayNetPosition', 'displaySessionTimer'];
  writeFileSync(
    file,
    JSON.stringify({ format: 1, ...Object.fromEntries([...off, ...on].map((name) => [name, true])) }),
  );
  const url = await serve('play', '--operator', file);
  await page.goto(
    `${url}?game=${CROWN}&scenario=loss&${off.map((name) => `${name}=false`).join('&')}&bridge`,
  );
  await button(page, 'Spin').click();
  await phase(page, 'playing');
  await expect(button(page, /Autoplay|Turbo|Skip|Buy/)).toHaveCount(0);
  await expect(page.getByText('Net position')).toHaveText('Net position -1.00');
  await expect(page.getByRole('timer')).toHaveText(/Time played 0:00:(0[1-9]|[1-5]\d)/);

  await page.route('**/operator.json', (route) => route.fulfill({ json: { format: 1, disableTurbo: true } }));
  await page.goto(`${url}?game=${CROWN}`);
  await expect(page.getByRole('alert')).toContainText('bad switch, "disableTurbo"');
});

test('no speed shortens the minimum round time', async ({ slot: { page } }) => {
  await page.clock.install();
  await page.goto(`./?game=${FRUITS}&scenario=max-win&speed=instant&minimumRoundDuration=500000`);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 2299e6);
  await page.clock.fastForward(300_000);
  await page.keyboard.press('Space');
  await phase(page, 'playing');
  await meter(page, 'balance', 2299e6);
  await page.clock.fastForward(200_000);
  await phase(page, 'idle');
});

test('full screen, mute and volume are in reach, and the last two are kept', async ({ slot, page }) => {
  await slot.open({ game: FRUITS });
  await button(page, 'Menu').click();
  await page.getByLabel('Volume').fill('30');
  await button(page, 'Full screen').click();
  await expect.poll(() => page.evaluate(() => document.fullscreenElement?.tagName)).toBe('HTML');
  await button(page, 'Mute').click();
  await slot.reload();
  await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
  await button(page, 'Menu').click();
  await expect(page.getByLabel('Volume')).toHaveValue('30');
});
