import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import readWorkbook from 'read-excel-file/node';
import {
  field,
  figure,
  openStudio,
  press,
  retype,
  SIZE,
  saved,
  stopMeasuring,
  tab,
  task,
  typeAfter,
} from './studio-support.ts';
import { CROWN, expect, FRUITS, meter, test } from './support.ts';

test.use(SIZE);

const paid = async (page) =>
  Number(/pays ([\d,.]+)×/.exec(await page.locator('.scrubber h2').innerText())[1].replace(',', ''));

test('a round is asked for, scrubbed both ways, and shared as a link and a file', async ({
  slot,
  page,
}, info) => {
  const game = await openStudio(page, `./?studio&game=${CROWN}`);
  await stopMeasuring(page);
  await field(page, 'Pays from ×').fill('500');
  await field(page, 'to ×').fill('1000');
  await page.getByRole('checkbox', { name: 'retrigger' }).check();
  await press(page, 'Find');
  await press(page, 'Pause');
  const file = await saved(page, 'Save file', info.outputPath('round.json'));
  const { events, payout } = JSON.parse(readFileSync(file, 'utf8'));
  expect([payout >= 50_000, payout <= 100_000, await paid(page)]).toEqual([true, true, payout / 100]);

  const retrigger = events.findIndex(({ type }) => type === 'retrigger');
  await field(page, 'Moment of the round').fill(String(events.length));
  await meter(game, 'win', payout * 10_000);
  await field(page, 'Event').selectOption(String(retrigger));
  await expect(field(page, 'Event data')).toHaveValue(/^type: retrigger\n[\s\S]*added: 5/);
  await meter(
    game,
    'win',
    (events.slice(0, retrigger).findLast((event) => 'total' in event)?.total ?? 0) * 10_000,
  );
  await press(page, 'Previous event');
  await expect(field(page, 'Event')).toHaveValue(String(retrigger - 1));

  await press(page, 'Copy link');
  const link = await field(page, 'Link to this round').inputValue();
  await slot.open({ game: CROWN, round: file });
  await slot.finish();
  await meter(page, 'win', payout * 10_000);
  await page.goto(link);
  await press(page, 'Pause');
  expect(await paid(page)).toBe(payout / 100);
});

test('a bar of the histogram shows a round of its size, and a search that cannot succeed says so', async ({
  slot: { page },
}) => {
  await openStudio(page);
  await page.getByRole('button', { name: 'Watch a round: 100× to under 200×' }).click();
  await press(page, 'Pause');
  const pay = await paid(page);
  expect([pay >= 100, pay < 200]).toEqual([true, true]);
  await field(page, 'Pays from ×').fill('900');
  await field(page, 'to ×').fill('800');
  await press(page, 'Find');
  await expect(page.getByRole('alert')).toContainText('Give the lower amount first');
});

test('versions are compared, and the PAR sheet is that of the command line', async ({
  slot: { page },
}, info) => {
  await openStudio(page);
  await field(page, 'Rounds').selectOption('1,000,000');
  await retype(page, 'Seed', '77');
  await tab(page, 'PAR sheet');
  await press(page, 'Make the sheet');
  const file = await saved(page, 'Save JSON', info.outputPath('par.json'));
  const printed = execFileSync(
    'node',
    ['dist/cli/main.js', 'par', FRUITS, '--rounds', '1e6', '--seed', '77', '--json'],
    {
      encoding: 'utf8',
      stdio: 'pipe',
    },
  );
  expect(readFileSync(file, 'utf8')).toBe(printed);
  const [summary] = await readWorkbook(await saved(page, 'Save XLSX', info.outputPath('par.xlsx')));
  expect(summary.data.find(([name]) => name === 'base')[2]).toBeCloseTo(329_515 / 343_000, 12);

  await field(page, 'symbols.CHERRY.pays.3').fill('25');
  await expect(page.getByText('Made from earlier math')).toBeVisible();
  await tab(page, 'Compare');
  await press(page, 'Compare');
  await expect(page.locator('[data-table="comparison"] tbody tr').first()).toHaveText(
    'RTP96.0685% 88.9067% -7.1618 points',
  );
  const compared = page.getByRole('tabpanel', { name: 'Compare' });
  await expect(compared.locator('.warning')).toHaveCount(0);
  await retype(page, 'symbols.CHERRY.pays.3', '20');
  await expect(compared).toContainText('Compared before “Draft” was changed');
  await expect(compared.getByRole('columnheader', { name: 'Draft (earlier)' })).toBeVisible();
  await press(page, 'Undo');
  await expect(compared.locator('.warning')).toHaveCount(0);
});

test('tuning refuses a comma, and reaches a target that the draft then has', async ({ slot: { page } }) => {
  await openStudio(page);
  await tab(page, 'Tune');
  await field(page, 'Target RTP %').fill('94,5');
  await press(page, 'Tune');
  await expect(page.getByRole('alert')).toContainText('Target RTP %: "94,5" is not a number');
  await field(page, 'Target RTP %').fill('94.5');
  await field(page, 'Method').selectOption('only swap stops');
  await press(page, 'Tune');
  await task(page, 'tune', 'done');
  await expect(page.getByText('Targets met.')).toBeVisible();
  await typeAfter(page, 'cap: 1300', ' # agreed');
  await press(page, 'Use it');
  await expect(figure(page, 'rtp')).toHaveText(/^94\.[2-7]/);
  await expect(field(page, 'math.yaml')).toContainText('cap: 1300 # agreed');
  await tab(page, 'Pays');
  await field(page, 'symbols.CHERRY.pays.3').fill('25');
  await expect(page.getByRole('alert')).toContainText('made from earlier math');
  await press(page, 'Use it');
  await expect(figure(page, 'rtp')).toHaveText(/^94\.[2-7]/);
  await expect(page.locator('.problems')).not.toContainText('other math');
  await tab(page, 'Compare');
  await press(page, 'Go back to Before tuning');
  await expect(field(page, 'symbols.CHERRY.pays.3')).toHaveValue('25');
});

const reading = (page, name) =>
  figure(page, name)
    .locator('span')
    .evaluate(({ dataset }) => ({ value: Number(dataset.value), margin: Number(dataset.margin) }));

test('an edit of a game without algebra shows its difference, which is what the pay contributes', async ({
  slot: { page },
}, info) => {
  test.slow();
  await openStudio(page, `./?studio&game=${CROWN}`);
  await stopMeasuring(page);
  await task(page, 'measure', 'done');
  const before = await reading(page, 'rtp');
  expect(before.margin).toBeLessThan(0.005);
  expect(Math.abs(before.value - 0.9628)).toBeLessThan(2 * before.margin);
  const share = Number.parseFloat(await page.locator('[data-share="symbols.L4.pays.8"]').innerText()) / 100;

  // From 0.3, by way of 0.1.
  await retype(page, 'symbols.L4.pays.8', '0.15');
  await expect.poll(async () => (await reading(page, 'change')).value).toBeGreaterThan(-0.58 * share);
  await task(page, 'measure', 'done');
  await page.screenshot({ path: info.outputPath('studio.png') });
  const change = await reading(page, 'change');
  expect(change.value / share).toBeCloseTo(-0.5, 1);
  expect(change.margin).toBeLessThan(before.margin / 3);
});

test('on a machine with more cores, more threads give the same estimate, and Cancel ends them', async ({
  slot: { page },
}) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 3 }));
  await openStudio(page, `./?studio&game=${CROWN}`);
  await field(page, 'Rounds').selectOption('1,000,000,000');
  await press(page, 'Measure');
  await expect
    .poll(() => page.workers().filter((worker) => worker.url().includes('block-worker')).length)
    .toBe(2);
  await page.getByRole('button', { name: 'Cancel' }).dispatchEvent('click');
  await task(page, 'measure', 'cancelled');
  await expect.poll(() => page.workers()).toEqual([]);
  await field(page, 'Rounds').selectOption('1,000,000');
  await press(page, 'Measure');
  await expect(page.locator('.headline')).toContainText(' 1,000,000 rounds');
  await task(page, 'measure', 'done');
  const { hitRate } = JSON.parse(
    execFileSync('node', ['dist/cli/main.js', 'simulate', CROWN, '--rounds', '1e6', '--json'], {
      stdio: 'pipe',
    }),
  );
  expect((await reading(page, 'hitRate')).value).toBeCloseTo(hitRate, 12);
});
