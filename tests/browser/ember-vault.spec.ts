import { fastForward } from '../../scripts/probes.mjs';
import { button, EMBER, expect, meter, phase, test } from './support.ts';

const effect = (kind) => (event) => event.type === 'effect' && event.kind === kind;
const type = (name) => (event) => event.type === name;

/** The event that each scenario promises. */
const SCENARIOS = {
  loss: (event) => event.type === 'board',
  win: type('wins'),
  'big-win': (event) => event.type === 'end' && event.payout >= 1500,
  respins: type('respinsStart'),
  mystery: (event) => event.type === 'reveal' && event.coins.length > 1,
  collector: effect('collector'),
  payer: effect('payer'),
  multiplier: effect('multiplier'),
  upgrader: effect('upgrader'),
  spawner: effect('spawner'),
  'cell-multiplier': type('cellFactor'),
  'extra-spin': type('extraSpin'),
  expand: type('expand'),
  'full-board': type('fullBoard'),
  'max-win': (event) => event.type === 'end' && event.capped && event.payout === 500_000,
};

const RELOADED = ['mystery', 'collector', 'expand'];

test.use({ viewport: { width: 320, height: 568 } });

for (const [scenario, promised] of Object.entries(SCENARIOS)) {
  test(`${scenario} is animated, and skips to its payout`, async ({ slot, page }) => {
    await slot.open({ game: EMBER, scenario });
    const { events, payout } = await slot.spin();
    const index = events.findIndex(promised);
    await slot.seek(index);
    const start = await slot.screenshot();
    await slot.seek(index, { fraction: 0.5 });
    const middle = await slot.screenshot();
    expect(middle.equals(start)).toBe(false);

    if (RELOADED.includes(scenario)) {
      const view = await slot.view();
      await slot.reload();
      expect(await slot.view()).toEqual(view);
    }
    await meter(page, 'balance', 999e6);
    await page.evaluate(() => window.reelwright.release());
    await page.evaluate(() => {
      while (window.reelwright.round()) document.querySelector('button.skip').click();
    });
    await phase(page, 'idle');
    await meter(page, 'win', payout * 10_000);
    await meter(page, 'balance', 999e6 + payout * 10_000);
    await expect(page.getByRole('alert')).toHaveCount(0);
  });
}

test('a bought feature runs to its end in turbo with no input', async ({ slot, page }) => {
  await page.addInitScript(fastForward, 150);
  await slot.open({ game: EMBER, seed: 1, speed: 'turbo' });
  const { payout } = await slot.spin('buy');
  const before = await slot.amount('balance');
  await slot.release();
  await phase(page, 'idle');
  await meter(page, 'balance', before + payout * 10_000);
});

test('help describes the mechanics that the config turns on, with every coin value', async ({
  slot,
  page,
  serveCopy,
}) => {
  const { edit, game, url } = await serveCopy(EMBER);
  const help = async () => {
    await slot.open({ url, game });
    await button(page, 'Help').click();
    return page.getByRole('dialog');
  };
  const { math } = (await (await page.request.get(`${url}games/${game}/game.json`)).json()).game;
  const { coins } = math.features.holdAndWin;
  const values = Object.keys({ ...coins.base, ...coins.respin })
    .map(Number)
    .filter((value) => value > 0);

  const shipped = await help();
  const shown = await shipped.locator('.values').first().locator('b').allTextContents();
  expect(shown).toEqual([
    ...values.sort((a, b) => a - b).map((value) => value.toFixed(2)),
    ...['MINI', 'MINOR', 'MAJOR', 'GRAND'],
  ]);
  for (const words of [
    ...['Collector', 'Payer', 'Multiplier', 'Upgrader', 'Spawner', 'Extra respins', 'GRAND 400.00 (400×)'],
    'At 9 coins, a row opens below. At 12 coins, a row opens on top.',
    'all show the same prize',
    'on the same cell are added',
  ]) {
    await expect(shipped).toContainText(words);
  }

  edit('math.yaml', 'shared: true', 'shared: false');
  edit('math.yaml', 'combine: add', 'combine: replace');
  edit('math.yaml', '    extraSpins:', '    # extraSpins:');
  const changed = await help();
  await expect(changed).toContainText('Each shows a prize of its own');
  await expect(changed).toContainText('keeps the largest multiplier');
  await expect(changed).not.toContainText('Extra respins');
});
