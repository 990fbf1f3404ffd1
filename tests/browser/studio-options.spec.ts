import { parse } from 'yaml';
import {
  exported,
  field,
  figure,
  openStudio,
  press,
  retype,
  SIZE,
  stopMeasuring,
  tab,
} from './studio-support.ts';
import { expect, test } from './support.ts';

test.use({ ...SIZE, contextOptions: { reducedMotion: 'reduce' } });

const FREE = 'features.freeSpins';

test('the forms write every classic option, in each of its forms', async ({ slot: { page } }, info) => {
  test.slow();
  await openStudio(page, './?studio&game=ruby-nine');
  await stopMeasuring(page);
  const valid = () => expect(page.locator('.problems .fault')).toHaveCount(0);

  await press(page, 'By weight: symbols.W.multiplier');
  await field(page, 'Add to symbols.W.multiplier').pressSequentially('5\n');
  await retype(page, 'symbols.W.multiplier.2', '10');
  await field(page, 'symbols.W.scatter').check();
  await field(page, 'symbols.S.jackpot').selectOption('no');

  await tab(page, 'Rules');
  await press(page, 'Add direction');
  await field(page, 'direction').selectOption('both');
  await press(page, `One number: ${FREE}.spins`);
  await valid();
  await retype(page, `${FREE}.count`, '4');
  await retype(page, `${FREE}.spins`, '12');
  await press(page, `By count: ${FREE}.spins`);
  await press(page, `Add ${FREE}.special`);
  await field(page, `Add to ${FREE}.special`).selectOption('K');
  await valid();
  await field(page, `Remove ${FREE}.special`).first().click();
  await press(page, `Add ${FREE}.symbols`);
  await field(page, `Add to ${FREE}.symbols`).selectOption('S');
  await press(page, `Add ${FREE}.symbols.S.scatterPays`);
  await field(page, `Add to ${FREE}.symbols`).selectOption('K');
  await field(page, `${FREE}.symbols.K.scatter`).selectOption('yes');
  await field(page, 'features.tumble').check();
  await press(page, 'Add features.tumble.ladder');
  await press(page, 'Add to features.tumble.ladder');
  await retype(page, 'features.tumble.ladder.4', '10');
  await valid();
  await field(page, 'pay').selectOption('ways');
  await valid();

  const math = parse((await exported(page, info.outputPath('options.zip')))['math.yaml']);
  expect(math).toMatchObject({ pay: 'ways', credits: 9, symbols: { S: { jackpot: false } } });
  expect(math.symbols.W).toEqual({ wild: true, scatter: true, multiplier: { 2: 10, 5: 1 } });
  expect([math.lines, math.direction, math.features.freeSpins.count]).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
  expect(math.features.tumble).toEqual({ ladder: [1, 2, 3, 5, 10] });
  expect(math.features.freeSpins.spins).toEqual({ 4: 12 });
  expect(math.features.freeSpins.symbols).toEqual({ S: { scatterPays: {} }, K: { scatter: true } });
});

test('the forms write each kind of board, and a ladder without end', async ({ slot: { page } }, info) => {
  test.slow();
  await openStudio(page, './?studio&game=crown-of-storms');
  await stopMeasuring(page);
  await tab(page, 'Rules');
  const valid = () => expect(page.locator('.problems .fault')).toHaveCount(0);

  await press(page, 'By reel: board.rows');
  await retype(page, 'board.rows.2', '6');
  await expect(field(page, 'board.rows.5')).toHaveValue('5');
  await valid();

  await press(page, 'By weight: board.rows');
  await retype(page, 'board.rows.7', '0.5');
  await press(page, 'Add features.tumble.ladder');
  await press(page, 'Without end: features.tumble.ladder');
  await field(page, 'features.tumble.ladder.keep').check();
  await valid();
  const { board, features } = parse((await exported(page, info.outputPath('board.zip')))['math.yaml']);
  expect(board.rows).toEqual({ 2: 1, 3: 2, 4: 3, 5: 3, 6: 2, 7: 0.5 });
  expect(features.tumble.ladder).toEqual({ step: 1, keep: true });
});

test('the RTP of a game with free spins is exact as one types', async ({ slot: { page } }, info) => {
  await page.goto('./?studio&game=ruby-nine');
  await expect(page.locator('.badge')).toHaveText('Exact');
  await expect(figure(page, 'rtp')).toHaveText(/^9[56]\.\d{4}% *$/);
  const before = Number.parseFloat(await figure(page, 'rtp').innerText());
  const rtpAfter = async (pay, least) => {
    await retype(page, 'symbols.TEN.pays.3', pay);
    await expect
      .poll(async () => Number.parseFloat(await figure(page, 'rtp').innerText()))
      .toBeGreaterThan(least);
    await expect(page.locator('.badge')).toHaveText('Exact');
    return Number.parseFloat(await figure(page, 'rtp').innerText());
  };
  // From 5 on, this pay doubled beats that of two wilds, and the RTP is linear in it. No estimate would show that so closely.
  const first = await rtpAfter('5', before);
  const step = (await rtpAfter('6', first)) - first;
  expect((await rtpAfter('8', first + 2 * step)) - first).toBeCloseTo(3 * step, 2);
  await expect(page.getByRole('table', { name: 'Exact RTP by feature' })).toContainText('Free spins');
  await page.screenshot({ path: info.outputPath('studio.png') });
});
