import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { creditsWon, nineLineFiles } from '../support/nine-lines.ts';
import { button, cliRounds, expect, meter, phase, ROOMY, test } from './support.ts';

test.use(ROOMY);

test('a nine-line game is bet, explained and paid in whole credits', async ({ page, serve }, info) => {
  const folder = info.outputPath('nine');
  for (const [file, text] of Object.entries(nineLineFiles())) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), text);
  }
  const [round] = cliRounds(folder, '--scenario', 'win', '--seed', 0);
  const won = creditsWon(round.events) * 100_000;
  await page.goto(`${await serve('play', folder)}?game=nine&scenario=win&seed=0&bridge`);
  await phase(page, 'idle');
  await meter(page, 'bet', 900_000);
  await page.evaluate(() => window.reelwright.spin().then(() => window.reelwright.finish()));
  await meter(page, 'win', won);
  await meter(page, 'balance', 1000e6 - 900_000 + won);

  await button(page, 'Help').click();
  await expect(page.getByText('Your bet of 0.90 is 9 credits of 0.10.')).toBeVisible();
  await expect(page.locator('.card[data-symbol="B"] td')).toHaveText(['0.70', '7×']);
});
