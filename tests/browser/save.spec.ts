import {
  button,
  CROWN,
  expect,
  FRUITS,
  meter,
  phase,
  readSave,
  SAVE_KEY,
  store,
  storeBalance,
  test,
} from './support.ts';

test('the round is saved before anything moves; reloads resume it and pay once', async ({ slot, page }) => {
  await slot.open({ game: CROWN, scenario: 'retrigger' });
  const round = await slot.spin();
  const paid = 999e6 + round.payout * 10_000;
  expect(await readSave(page)).toMatchObject({ format: 1, balance: paid, unfinished: [{ round }] });

  for (const event of ['retrigger', 'end']) {
    await slot.seek(event, { fraction: 0.5 });
    const view = await slot.view();
    await slot.reload();
    await phase(page, 'playing');
    expect(await slot.view()).toEqual(view);
    expect(await slot.amount('balance')).toBe(999e6);
  }
  // A big win takes one skip to its total, and one to close.
  await button(page, 'Skip').dblclick();
  await meter(page, 'balance', paid);
  await slot.reload();
  await phase(page, 'idle');
  await meter(page, 'balance', paid);
});

test('switching game in mid-animation loses nothing', async ({ slot, page }) => {
  await slot.open({ game: FRUITS, scenario: 'max-win' });
  await slot.spin();
  await slot.release();
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Lobby' }).click();
  await page.getByRole('link', { name: 'Crown of Storms' }).click();
  await meter(page, 'balance', 2299e6);
  await slot.open({ game: FRUITS });
  await phase(page, 'playing');
  await slot.finish();
  await meter(page, 'win', 1300e6);
  await meter(page, 'balance', 2299e6);
});

test('two tabs racing for one wallet never spend the same money', async ({ slot, page, context }) => {
  await storeBalance(page, 40e6);
  const tabs = [slot, new slot.constructor(await context.newPage())];
  for (const [seed, tab] of tabs.entries()) await tab.open({ game: CROWN, seed });
  const spinUntilRefused = async () => {
    const payouts = [];
    for (let tries = 0; tries < 300; tries++) {
      const round = await window.reelwright.spin().catch(() => undefined);
      if (!round) break;
      payouts.push(round.payout);
      while (window.reelwright.round()) document.querySelector('button.skip').click();
    }
    return payouts;
  };
  const payouts = await Promise.all(tabs.map((tab) => tab.page.evaluate(spinUntilRefused)));
  const balance = payouts.flat().reduce((sum, payout) => sum + payout * 10_000 - 1e6, 40e6);
  expect(payouts.flat().length).toBeGreaterThanOrEqual(40);
  expect(balance).toBeGreaterThanOrEqual(0);
  for (const tab of tabs) await meter(tab.page, 'balance', balance);
});

test('a damaged save is set aside with a message', async ({ slot, page }) => {
  await store(page, SAVE_KEY, '{"format":1,"bala');
  await slot.open({ game: FRUITS });
  await expect(page.getByRole('alert')).toContainText('set aside');
  expect(await page.evaluate((key) => localStorage.getItem(`${key}.damaged.1`), SAVE_KEY)).toBe(
    '{"format":1,"bala',
  );
  await meter(page, 'balance', 1000e6);
});

test('where storage is refused the game plays, and says that nothing is kept', async ({ slot, page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('denied', 'SecurityError');
      },
    }),
  );
  await slot.open({ game: FRUITS, scenario: 'max-win' });
  await expect(page.getByRole('alert')).toContainText('nothing is kept');
  await button(page, 'Turbo').click();
  await slot.spin();
  await slot.finish();
  await meter(page, 'balance', 2299e6);
});

test('a saved round with an unknown event gets a plain message, and its win', async ({ slot, page }) => {
  await slot.open({ game: FRUITS, scenario: 'max-win' });
  await slot.spin();
  const save = await readSave(page);
  save.unfinished[0].round.events[1].type = 'gamble';
  await store(page, SAVE_KEY, JSON.stringify(save));
  await slot.open({ game: FRUITS });
  await expect(page.getByRole('alert')).toContainText('unknown event, "gamble"');
  await phase(page, 'idle');
  await meter(page, 'balance', 2299e6);
});
