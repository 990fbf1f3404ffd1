import { writeFileSync } from 'node:fs';
import { CROWN, cliRounds, expect, FRUITS, phase, test } from './support.ts';

test('the bridge is absent unless it is asked for', async ({ slot: { page } }) => {
  await page.goto(`./?game=${FRUITS}`);
  await phase(page, 'idle');
  expect(await page.evaluate(() => 'reelwright' in window)).toBe(false);
});

test('a round file is shown, backwards too, and moves no money', async ({ slot }, info) => {
  const [round] = cliRounds(CROWN, '--scenario', 'tumble-chain');
  const file = info.outputPath('round.json');
  writeFileSync(file, `\ufeff${JSON.stringify(round)}\r\n`);
  await slot.open({ game: CROWN, round: file });
  await slot.seek('tumble', { ms: 300 });
  const first = await slot.screenshot();
  expect((await slot.view()).cells).toEqual(round.events[0].cells);
  await slot.seek({ type: 'tumble', nth: -1 }, { fraction: 0.9 });
  await slot.seek('tumble', { ms: 300 });
  expect((await slot.screenshot()).equals(first)).toBe(true);
  await slot.finish();
  expect([await slot.amount('win'), await slot.amount('balance')]).toEqual([round.payout * 10_000, 1000e6]);
});

test('a mistake in a test gets a message that names it', async ({ slot }) => {
  const [round] = cliRounds(CROWN, '--seed', 1);
  await expect(slot.open({ game: FRUITS, round })).rejects.toThrow(`The round is of ${CROWN}`);
  await expect(slot.seek('board')).rejects.toThrow('Call spin() first');
  await slot.spin();
  await expect(slot.seek('tumble')).rejects.toThrow('no "tumble" event number 0. Its events: board');
  await expect(slot.seek(99)).rejects.toThrow('no event 99');
});
