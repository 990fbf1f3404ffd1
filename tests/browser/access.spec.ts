import { AxeBuilder } from '@axe-core/playwright';
import {
  button,
  CROWN,
  EMBER,
  expect,
  FRUITS,
  meter,
  phase,
  replayLast,
  storeBalance,
  test,
} from './support.ts';

async function expectAccessible(page, screen) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  const found = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  expect(found, screen).toEqual([]);
}

test('the lobby, the loading screen and a failure have no axe violation', async ({ slot: { page } }) => {
  await page.goto('./');
  await phase(page, 'idle');
  await expectAccessible(page, 'lobby');
  await page.goto('./?game=none');
  await phase(page, 'error');
  await expectAccessible(page, 'failure');
  await page.route('**/BELL.svg', () => {});
  await page.goto(`./?game=${FRUITS}`, { waitUntil: 'commit' });
  await expect.poll(() => page.getByRole('progressbar').evaluate(({ value }) => value)).toBeGreaterThan(0.5);
  await expectAccessible(page, 'loading');
});

for (const game of [FRUITS, CROWN, EMBER]) {
  test(`${game} and its help have no axe violation`, async ({ slot, page }) => {
    await slot.open({ game, scenario: 'big-win' });
    await slot.spin();
    await expectAccessible(page, 'playing');
    await slot.finish();
    await button(page, 'Help').click();
    await expectAccessible(page, 'help');
  });
}

test('no dialog, notice or replay has an axe violation', async ({ slot, page }) => {
  await slot.open({ game: CROWN, url: './?displayNetPosition&displaySessionTimer&displayRTP' });
  await slot.spin();
  await slot.finish();
  for (const names of [['Choose bet'], ['Buy bonus'], ['Autoplay'], ['Menu'], ['Menu', 'History']]) {
    for (const name of names) await button(page, name).click();
    await expectAccessible(page, names.join());
    if (names.length === 1) await page.keyboard.press('Escape');
  }
  await button(page, 'Replay the round').click();
  await expectAccessible(page, 'replay');
  await slot.finish();
  await button(page, 'End replay').click();
  await button(page, 'Autoplay').click();
  await button(page, 'Start').click();
  await expectAccessible(page, 'autoplay');

  await storeBalance(page, 0);
  await slot.open({ game: CROWN });
  await button(page, 'Spin').click();
  await expect(page.getByRole('alert')).toContainText('too low');
  await expectAccessible(page, 'notice');
  await button(page, 'Buy bonus').click();
  await expectAccessible(page, 'a buy that is too dear');
});

test('the keyboard alone goes from the lobby to a win, which is spoken', async ({ slot: { page } }) => {
  const activate = async (locator) => {
    for (
      let tabs = 0;
      tabs < 30 && !(await locator.evaluate((at) => at === document.activeElement));
      tabs++
    ) {
      await page.keyboard.press('Tab');
    }
    await expect(locator).toBeFocused();
    await page.keyboard.press('Enter');
  };
  await page.goto('./?speed=instant');
  await activate(page.getByRole('link', { name: 'Classic Fruits' }));
  await page.waitForURL(/game=/);
  await page.goto(`${page.url()}&scenario=max-win`);
  await phase(page, 'idle');
  await activate(button(page, 'Choose bet'));
  await activate(page.getByRole('button', { name: '2.00', exact: true }));
  await activate(button(page, 'Spin'));
  await meter(page, 'win', 2600e6);
  await expect(page.locator('p[role="status"]')).toHaveText(
    'Jackpot! The round has reached the maximum of 1,300×. Win 2,600.00. Balance 3,598.00.',
  );
  await expect(page.getByRole('img', { name: /^Reels, row by row: Seven, Seven, Seven;/ })).toBeVisible();
});

test('reduced motion changes the way to a result, and not the result', async ({ slot, page }) => {
  const pictures = async (reducedMotion) => {
    await page.emulateMedia({ reducedMotion });
    await slot.open({ game: FRUITS, scenario: 'loss' });
    await slot.spin();
    const shot = () => slot.screenshot({ mask: [page.locator('.meter.balance')] });
    await slot.seek('board', { fraction: 0.4 });
    const spinning = await shot();
    await slot.finish();
    return { spinning, result: await shot() };
  };
  const [full, calm] = [await pictures('no-preference'), await pictures('reduce')];
  expect([calm.spinning.equals(full.spinning), calm.result.equals(full.result)]).toEqual([false, true]);
});

for (const [lang, html, help, balance, words] of [
  ['de', 'de', 'Hilfe', '1.000,00', /96,07\s%/],
  ['es', 'es', 'Ayuda', '1000,00', /96,07\s%/],
  ['tlh', 'en', 'Help', '1,000.00', /96\.07%/],
]) {
  test(`lang=${lang} has its own help and numbers, and says jackpot`, async ({ slot, page }) => {
    await slot.open({ game: FRUITS, lang, scenario: 'jackpot-7' });
    await expect(page.locator('html')).toHaveAttribute('lang', html);
    await expect(page.locator('output[name="balance"]')).toHaveText(balance);
    await slot.spin();
    await slot.finish();
    await button(page, help).click();
    await expect(page.getByRole('dialog')).toContainText(words);
    await expect(page.locator('p[role="status"]')).toContainText(/jackpot/i);
    expect(await page.content()).not.toMatch(/scatter/i);
  });
}

test('a screen reader hears the coins during respins, and not the reels that started them', async ({
  slot,
  page,
}) => {
  await slot.open({ game: EMBER, scenario: 'respins' });
  await slot.spin();
  await slot.seek({ type: 'respin', nth: 1 });
  const { coins } = (await slot.view()).hold;
  const label = await page.locator('.area').getAttribute('aria-label');
  expect(label).toMatch(/^Coins, row by row: /);
  expect(label.match(/empty/g)).toHaveLength(coins.flat().filter((coin) => !coin).length);
});

test('the focus goes to Spin when Skip or a replay goes away', async ({ slot, page }) => {
  await slot.open({ game: FRUITS });
  await slot.spin();
  await button(page, 'Skip').focus();
  await slot.finish();
  await expect(button(page, 'Spin')).toBeFocused();
  await replayLast(page);
  await button(page, 'End replay').press('Enter');
  await expect(button(page, 'Spin')).toBeFocused();
});

test('a picked language is remembered, by the lobby and by an error', async ({ slot: { page } }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Deutsch' }).click();
  await expect(page.getByText('Wähle ein Spiel')).toBeVisible();
  await page.goto('./?game=none');
  await expect(page.getByRole('alert')).toContainText('Unbekanntes Spiel „none“');
  await page.goto('./?game=none&lang=es');
  await expect(page.getByRole('alert')).toContainText('Juego desconocido');
});
