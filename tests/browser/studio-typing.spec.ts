import { readFileSync } from 'node:fs';
import {
  exported,
  field,
  figure,
  openStudio,
  paste,
  press,
  reloadStudio,
  retype,
  SIZE,
  tab,
  type,
  typeAfter,
} from './studio-support.ts';
import { button, expect, FRUITS, phase, test } from './support.ts';

test.use(SIZE);

const CHERRY = 'symbols.CHERRY.pays.3';
const [RTP, RTP_AT_25] = ['96.0685%', '88.9067%'];
const shipped = (file) => readFileSync(`assets/games/${FRUITS}/${file}`, 'utf8');

test('text typed in the middle of a file lands there, also while the game loads again', async ({
  slot: { page },
}, info) => {
  const game = await openStudio(page);
  await typeAfter(page, 'cap: 1300', ' # a note');
  await typeAfter(page, 'CHERRY', ',5', 4);
  await expect(page.locator('.cm-line:has(.cm-lintRange-error)')).toContainText('30,5');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(page.locator('.cm-lintRange-error')).toHaveCount(0);
  await type(page, '0');

  await press(page, 'theme.yaml');
  await typeAfter(page, 'title:', ' De');
  await phase(game, 'idle');
  await type(page, ' Luxe');
  await press(page, 'reels/base.csv');
  await typeAfter(page, 'BELL,CHERRY,CHERRY', 'plum,star,', 13);
  await expect(page.getByRole('alert')).toContainText('reels/base.csv row 1');

  const files = await exported(page, info.outputPath('typed.zip'));
  expect(files['math.yaml']).toBe(
    shipped('math.yaml').replace('1300', '1300 # a note').replace('3: 30 }', '3: 300 }'),
  );
  expect(files['theme.yaml']).toBe(shipped('theme.yaml').replace(/title:.*/, '$& De Luxe'));
  expect(files['reels/base.csv']).toBe(shipped('reels/base.csv').replace('BELL,', 'BELL,plum,star,'));
});

test('the caret stays put in a pay and in a strip cell', async ({ slot: { page } }) => {
  await openStudio(page);
  await field(page, CHERRY).click();
  await page.keyboard.press('Home');
  await type(page, ' 12');
  await expect(field(page, CHERRY)).toHaveValue(' 1230');

  await tab(page, 'Strips');
  await retype(page, 'Row 1, reel 1', 'wmelon');
  for (let step = 0; step < 5; step++) await page.keyboard.press('ArrowLeft');
  await type(page, 'aterx');
  await page.keyboard.press('Backspace');
  await type(page, '_');
  await expect(field(page, 'Row 1, reel 1')).toHaveValue('water_melon');
  await page.keyboard.press('Backspace');
  await tab(page, 'Strips');
  await expect(field(page, 'Row 1, reel 1')).toHaveValue('WATERMELON');
});

test('a half-typed number is never the last good math, and Undo takes back one visit to a field', async ({
  slot: { page },
}) => {
  await openStudio(page);
  await retype(page, CHERRY, '25');
  await page.getByRole('heading', { name: 'Math studio' }).click();
  await field(page, CHERRY).click();
  await page.keyboard.press('End');
  await type(page, '0,5');
  await press(page, 'Undo');
  await expect(field(page, CHERRY)).toHaveValue('25');

  await retype(page, CHERRY, '1');
  await expect(figure(page, 'rtp')).toHaveText(/^54\./);
  await type(page, ',000');
  await expect(figure(page, 'rtp')).toHaveText(RTP_AT_25);
  await expect(page.locator('.badge')).toHaveText('The draft has errors');
  await tab(page, 'PAR sheet');
  await press(page, 'Make the sheet');
  await expect(page.locator('[data-task="par"]')).toContainText('The draft has errors');
  await reloadStudio(page);
  await expect(figure(page, 'rtp')).toHaveText(RTP_AT_25);

  await press(page, 'Undo');
  await retype(page, 'Add to symbols', 'KIWI');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(field(page, 'Add to symbols')).not.toHaveValue('KIWI');
  await expect(field(page, CHERRY)).toHaveValue('25');
  await press(page, 'Revert');
  await expect(figure(page, 'rtp')).toHaveText(RTP);
  await reloadStudio(page);
  await press(page, 'Undo');
  await expect(field(page, CHERRY)).toHaveValue('25');
});

test('a paste costs no stop, and one that is not taken says so', async ({ slot: { page } }) => {
  await openStudio(page);
  await tab(page, 'Strips');
  await paste(page, 'Row 1, reel 1', 'Reel 1\tReel 2\tReel 3\nstar\tstar\tstar\nplum\tplum\tplum\n');
  await expect(field(page, 'Row 2, reel 3')).toHaveValue('PLUM');
  await expect(page.getByRole('alert')).toContainText('as a heading: Reel 1 Reel 2 Reel 3');
  await expect(figure(page, 'rtp')).not.toHaveText(RTP);
  await expect(page.locator('.headline')).toContainText('all 343,000 states');
  await paste(page, 'Row 3, reel 1', 'bell;lemon;seven');
  await expect(field(page, 'Row 3, reel 2')).toHaveValue('LEMON');
  await paste(page, 'Paste all strips', 'bell\tlemon\tseven\n');
  await expect(page.getByRole('alert')).toContainText('that is one line');
});

test('a fourth reel is mended by hand, or with one press', async ({ slot: { page } }) => {
  await openStudio(page);
  await tab(page, 'Rules');
  await retype(page, 'board.reels', '4');
  await retype(page, 'lines.0.3', '2');
  await expect(page.getByRole('alert')).not.toContainText('lines.0');
  await tab(page, 'Strips');
  await expect(field(page, 'Row 1, reel 4')).toHaveValue('');
  await button(page.getByRole('alert'), 'Show').first().click();
  await type(page, '#');
  await expect(page.locator('.cm-line', { hasText: '#- [' })).toHaveCount(1);
  await press(page, 'Undo');
  await press(page, 'Fit lines and strips to the board');
  await expect(page.getByRole('alert')).toHaveCount(0);
  await expect(page.locator('.headline')).toContainText('24,010,000 states');
});

test('a game page loads no editor', async ({ slot, page }) => {
  const scripts = [];
  page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response));
  const hasEditor = async () =>
    (await Promise.all(scripts.splice(0).map((script) => script.text()))).some((text) =>
      text.includes('cm-scroller'),
    );
  await slot.open({ game: FRUITS });
  expect(await hasEditor()).toBe(false);
  await openStudio(page);
  expect(await hasEditor()).toBe(true);
});
