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

test('durations are those that seek spans, and the win meter keeps up with the picture', async ({ slot }) => {
  await slot.open({ game: 'crown-of-storms', scenario: 'tumble-chain' });
  const { events } = await slot.spin();
  const durations = await slot.durations();
  expect(durations).toHaveLength(events.length);
  await slot.seek(1, { ms: 0 });
  expect(await slot.amount('win')).toBe(0);
  await slot.seek(1, { ms: durations[1] });
  expect(await slot.amount('win')).toBe(events[1].total * 10_000);
});

test('the scenery stands still until it is sought, and then repeats exactly', async ({ slot, page }) => {
  await slot.open({ game: 'ember-vault' });
  const at = async (time) => {
    await slot.ambient(time);
    return (await slot.screenshot()).toString('base64');
  };
  const [start, later] = [await at(0), await at(2500)];
  await page.waitForTimeout(300);
  expect([later === start, (await slot.screenshot()).toString('base64') === later]).toEqual([false, true]);
  expect([(await at(0)) === start, (await at(2500)) === later]).toEqual([true, true]);
  await expect(slot.filmstrip('rest', 0)).rejects.toThrow('1 to 120 frames');
});
