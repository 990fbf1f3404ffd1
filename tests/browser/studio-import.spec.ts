import { readFileSync } from 'node:fs';
import { exported, field, figure, openStudio, press, SIZE } from './studio-support.ts';
import { expect, test } from './support.ts';

test.use(SIZE);

const EXAMPLE = new URL('../../examples/harbour-lights.xlsx', import.meta.url);

test('a dropped workbook becomes a game, once its questions are settled', async ({ page }, info) => {
  const readers = [];
  page.on('request', (request) => /import-dialog/.test(request.url()) && readers.push(request.url()));
  await openStudio(page);
  expect(readers).toEqual([]);

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], 'Harbour Lights.xlsx'));
      return transfer;
    },
    [...readFileSync(EXAMPLE)],
  );
  await page.dispatchEvent('.toolbar', 'dragover', { dataTransfer });
  await page.dispatchEvent('.drop', 'drop', { dataTransfer });
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText('lines: Harbour Lights.xlsx, sheet "Lines", A3:F23');
  expect(readers).toHaveLength(1);
  const [rtp] = /[\d.]+%/.exec(await dialog.getByRole('status').innerText());

  const buffer = Buffer.from('1,1,1,1,1\n0,0,0,0,0');
  await field(page, 'Add files').setInputFiles({ name: '<b>lines.csv', mimeType: 'text/csv', buffer });
  await expect(dialog.getByRole('alert')).toContainText('<b>lines.csv, A1:E2');
  await expect(dialog.getByRole('button', { name: 'Make the game' })).toBeDisabled();
  await dialog.getByRole('button', { name: /^lines: Lines/ }).click();
  await dialog.getByLabel('cap', { exact: true }).fill('20000');
  await press(page, 'Make the game');

  await expect(field(page, 'Game')).toHaveValue('harbour-lights');
  await expect(figure(page, 'rtp')).toContainText(rtp);
  await expect(page.frameLocator('iframe').locator('html')).toHaveAttribute('data-phase', 'idle');
  const files = await exported(page, info.outputPath('game.zip'));
  expect(files['math.yaml']).toContain('cap: 20000');
  expect(files['math.yaml']).toContain('#   WILD is wild');
});
