import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { unzipSync } from 'fflate';
import {
  field,
  figure,
  openStudio,
  press,
  reloadStudio,
  SIZE,
  saved,
  stopMeasuring,
  tab,
} from './studio-support.ts';
import { button, EMBER, expect, FRUITS, meter, phase, readSave, storeBalance, test } from './support.ts';

test.use(SIZE);

const CHERRY = 'symbols.CHERRY.pays.3';
/** 17³ states on each of five lines pay one more bet: (329,515 + 24,565) / 343,000. */
const RICHER = '103.2303%';

test("a changed pay shows in the RTP, the help and the payout, and the player's wallet is left alone", async ({
  slot: { page },
}) => {
  await storeBalance(page, 77e6);
  await page.goto('./');
  await page.getByRole('link', { name: 'Math studio' }).click();
  const game = page.frameLocator('iframe');
  await expect(figure(page, 'rtp')).toHaveText('96.0685%');
  await field(page, 'symbols.SEVEN.scatterPays.7').fill('55');
  await expect(figure(page, 'rtp')).toHaveText('96.0948%');
  await expect(page.locator('.badge')).toHaveText('Exact');
  await button(game, 'Help').click();
  await expect(game.getByRole('dialog')).toContainText('96.09% (exact)');
  await field(page, CHERRY).fill('365');
  await expect(game.getByRole('dialog')).toContainText('73.00');
  await button(game, 'Close').click();

  await field(page, CHERRY).fill('40');
  await tab(page, 'Strips');
  await field(page, 'Paste all strips').fill(
    'R1\tR2\tR3\ncherry\tcherry\tcherry\nbell\tstar\tplum\nplum\tbell\tlemon\n',
  );
  await press(page, 'Land');
  await field(page, 'Moment of the round').fill('3');
  await meter(game, 'win', 8e6);
  await expect(page.getByRole('alert')).toHaveCount(0);
  await button(game, 'End replay').click();
  await button(game, 'Spin').click();
  await expect(page.locator('.scrubber h2')).toContainText('Dealt in the game');
  expect(await readSave(page)).toMatchObject({ balance: 77e6, revision: 1 });
});

test('an invalid edit is marked, the last good math stays, and the draft outlives a reload', async ({
  slot: { page },
}) => {
  await openStudio(page);
  await field(page, CHERRY).fill('35');
  await expect(figure(page, 'rtp')).toHaveText(RICHER);
  await field(page, 'symbols.LEMON.pays.3').fill('0,5');
  await expect(field(page, 'symbols.LEMON.pays.3')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('alert')).toContainText('found "0,5"');
  await tab(page, 'YAML');
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('LEMON');

  await press(page, 'Undo');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await press(page, 'Redo');
  await reloadStudio(page);
  await expect(field(page, 'symbols.LEMON.pays.3')).toHaveValue('0,5');
  await expect(figure(page, 'rtp')).toHaveText(RICHER);
  await press(page, 'Revert');
  await expect(figure(page, 'rtp')).toHaveText('96.0685%');
});

test('strips are edited in the grid, with their counts and warnings', async ({ slot: { page } }) => {
  await openStudio(page);
  await tab(page, 'Strips');
  const counts = page.locator('[data-table="counts-base"] tr', { hasText: 'SEVEN' });
  await field(page, 'Row 2, reel 3').fill('SEVN');
  await expect(field(page, 'Row 2, reel 3')).toHaveAttribute('aria-invalid', 'true');
  await expect(page.getByRole('alert')).toContainText('row 2, reel 3: unknown symbol "SEVN"');
  await field(page, 'Row 2, reel 3').fill('seven');
  await expect(counts.locator('td')).toHaveText(['SEVEN', '3', '3', '4']);
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('reel 3');
  await press(page, 'Double it');
  await expect(counts.locator('td')).toHaveText(['SEVEN', '3', '3', '5']);
  await expect(page.locator('.headline')).toContainText('all 347,900 states');
});

test('forms take a mechanic out and put one in, and the help follows', async ({ slot: { page } }) => {
  const game = await openStudio(page, `./?studio&game=${EMBER}`);
  await stopMeasuring(page);
  await button(game, 'Help').click();
  await expect(game.getByRole('dialog')).toContainText('Extra respins');
  await tab(page, 'Rules');
  await press(page, 'Remove features.holdAndWin.extraSpins');
  await expect(game.getByRole('dialog')).not.toContainText('Extra respins');
  await press(page, 'Add features.holdAndWin.extraSpins');
  await field(page, 'features.holdAndWin.extraSpins.spins').fill('2');
  await field(page, 'features.holdAndWin.cellFactors.combine').selectOption('replace');
  await expect(game.getByRole('dialog')).toContainText('adds 2 to the counter');
  await expect(game.getByRole('dialog')).toContainText('keeps the largest multiplier');
  await expect(page.locator('.badge')).toContainText('Estimate');
  await expect(figure(page, 'rtp')).toHaveText(/^\d+\.\d+% ± [\d.]+$/);
});

test('an imported folder plays with its own art, which runs no script, and its export plays unchanged', async ({
  slot,
  page,
  serve,
}, info) => {
  const folder = info.outputPath('mine');
  for (const file of ['math.yaml', 'reels'])
    cpSync(`assets/games/${FRUITS}/${file}`, join(folder, file), { recursive: true });
  const art = `<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9" onload="top.ran = 1"><script>top.ran = 1</script></svg>`;
  mkdirSync(join(folder, 'art/symbols'), { recursive: true });
  writeFileSync(join(folder, 'art/symbols/BELL.svg'), art);
  writeFileSync(join(folder, 'theme.yaml'), 'format: 1\ntitle: <img src=x onerror="top.ran = 1">\n');
  await openStudio(page);
  await field(page, 'Import folder').setInputFiles(folder);
  await page.waitForURL(/game=mine/);
  await field(page, CHERRY).fill('35');
  await expect(figure(page, 'rtp')).toHaveText(RICHER);
  await expect(page.frameLocator('iframe').locator('html')).toHaveAttribute('data-phase', 'idle');
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  const zip = await saved(page, 'Export', info.outputPath('mine.zip'));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(zip)))) {
    mkdirSync(dirname(info.outputPath('out', path)), { recursive: true });
    writeFileSync(info.outputPath('out', path), bytes);
  }
  expect(readFileSync(info.outputPath('out/mine/art/symbols/BELL.svg'), 'utf8')).toBe(art);
  await slot.open({ url: await serve('play', info.outputPath('out/mine')), game: 'mine' });
  await button(page, 'Help').click();
  await expect(page.getByRole('dialog')).toContainText('103.23% (exact)');
});

test('a served folder reloads on save, in the game and in the studio, and never over a draft', async ({
  slot: { page },
  serveCopy,
}) => {
  const { url, edit, folder } = await serveCopy(FRUITS);
  writeFileSync(join(folder, 'theme.yml'), '');
  await page.goto(url);
  await phase(page, 'idle');
  edit('math.yaml', '{ 3: 30 }', '{ 3: thirty }');
  await expect(page.getByRole('alert')).toContainText('symbols.CHERRY.pays.3');
  edit('math.yaml', 'thirty', '30');
  await phase(page, 'idle');

  await openStudio(page, `${url}?studio`);
  await expect(page.getByRole('list', { name: 'Warnings' })).toContainText('theme.yml: is not read');
  edit('math.yaml', '{ 3: 30 }', '{ 3: 35 }');
  await expect(figure(page, 'rtp')).toHaveText(RICHER);
  await field(page, CHERRY).fill('40');
  edit('math.yaml', 'cap: 1300', 'cap: 1200');
  await expect(page.getByText('The folder has been saved since')).toBeVisible();
  await expect(field(page, CHERRY)).toHaveValue('40');

  await press(page, 'Go on with the draft');
  await expect(page.getByText('The folder has been saved since')).toBeHidden();
  edit('math.yaml', 'cap: 1200', 'cap: 1300');
  await expect(page.getByText('The folder has been saved since')).toBeVisible();
  edit('math.yaml', 'CHERRY: { pays: { 3: 35', 'CHERRY: { pays: { 3: 40');
  await expect(page.getByText('The folder has been saved since')).toBeHidden();
  await expect(button(page, 'Revert')).toBeDisabled();
});

test('the studio has no axe violation', async ({ slot: { page } }) => {
  await openStudio(page);
  await press(page, 'loss');
  await field(page, 'Moment of the round').fill('1');
  for (const names of [
    ['Pays', 'Figures'],
    ['Rules', 'Compare'],
    ['Strips', 'Tune'],
    ['YAML', 'PAR sheet'],
  ]) {
    for (const name of names) await tab(page, name);
    const { violations } = await new AxeBuilder({ page })
      .options({ iframes: false })
      .setLegacyMode()
      .analyze();
    expect(
      violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
      names.join(),
    ).toEqual([]);
  }
});

test('a mechanic that is added to the draft reaches the game in the frame', async ({ slot: { page } }) => {
  const game = await openStudio(page);
  await tab(page, 'YAML');
  await page.locator('.cm-line').first().click();
  await page.keyboard.press('ControlOrMeta+Home');
  await page.keyboard.insertText('features: { tumble: true }\n');
  await expect(async () => {
    await button(game, 'Help').click({ timeout: 2000 });
    await expect(game.getByRole('heading', { name: 'Tumbles' })).toBeVisible();
  }).toPass();
});
