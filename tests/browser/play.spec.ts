import { fastForward } from '../../scripts/probes.mjs';
import {
  button,
  CROWN,
  cliRounds,
  expect,
  FRUITS,
  meter,
  phase,
  ROOMY,
  storeBalance,
  test,
} from './support.ts';

test.use(ROOMY);

test('a newcomer picks a game in the lobby and plays a round to its end', async ({ slot: { page } }) => {
  await page.goto('./');
  await page.getByRole('link', { name: 'Classic Fruits' }).click();
  await meter(page, 'balance', 1000e6);
  await button(page, 'Spin').click();
  await phase(page, 'playing');
  await phase(page, 'idle');
  const win = Number(await page.locator('output[name="win"]').getAttribute('data-amount'));
  await meter(page, 'balance', 999e6 + win);
  await button(page, 'Menu').click();
  await page.getByRole('link', { name: 'Lobby' }).click();
  await expect(page.getByRole('link', { name: 'Crown of Storms' })).toBeVisible();
});

test('a seed deals the rounds that the command line prints, by button and by space bar', async ({
  slot: { page },
}) => {
  await page.goto(`./?game=${CROWN}&seed=5&speed=instant`);
  await button(page, 'Increase bet').click();
  let balance = 1000e6;
  const rounds = cliRounds(CROWN, '--seed', 5, '--count', 12);
  expect(rounds.some(({ payout }) => payout > 0)).toBe(true);
  for (const [index, { payout }] of rounds.entries()) {
    if (index % 2) await button(page, 'Spin').click();
    else await page.keyboard.press('Space');
    balance += payout * 20_000 - 2e6;
    await meter(page, 'balance', balance);
    await phase(page, 'idle');
    await meter(page, 'win', payout * 20_000);
  }
  await meter(page, 'bet', 2e6);
});

test('free spins run to their end with no input', async ({ slot: { page } }) => {
  await page.addInitScript(fastForward, 150);
  await page.goto(`./?game=${CROWN}&scenario=free-spins&speed=turbo`);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 999e6 + cliRounds(CROWN, '--scenario', 'free-spins')[0].payout * 10_000);
  await phase(page, 'idle');
});

test('a bonus is bought only after a confirmation that states its price', async ({ slot: { page } }) => {
  await page.goto(`./?game=${CROWN}&seed=3&speed=instant`);
  const { buy } = (await (await page.request.get(`./games/${CROWN}/game.json`)).json()).game.math;
  await button(page, 'Buy bonus').click();
  await expect(page.getByRole('dialog')).toContainText(`${buy.cost}.00`);
  await button(page, 'Cancel').click();
  await meter(page, 'balance', 1000e6);
  await button(page, 'Buy bonus').click();
  await button(page, 'Confirm').click();
  const [{ payout }] = cliRounds(CROWN, '--seed', 3, '--mode', 'buy');
  await meter(page, 'balance', (1000 - buy.cost) * 1e6 + payout * 10_000);
});

test('the bet and turbo are chosen, and found again after a reload', async ({ slot: { page } }) => {
  await page.goto(`./?game=${FRUITS}`);
  await button(page, 'Choose bet').click();
  await button(page, '100.00').click();
  await expect(button(page, 'Increase bet')).toBeDisabled();
  await button(page, 'Turbo').click();
  await page.reload();
  await meter(page, 'bet', 100e6);
  await expect(button(page, 'Turbo')).toHaveAttribute('aria-pressed', 'true');
});

test('a balance a millionth short is not shown as enough, is refused, and can be topped up', async ({
  slot: { page },
}) => {
  await storeBalance(page, 999_999);
  await page.goto(`./?game=${FRUITS}&scenario=loss&speed=instant`);
  await expect(page.locator('output[name="balance"]')).toHaveText('0.99');
  await button(page, 'Spin').click();
  await expect(page.getByRole('alert')).toContainText('too low');
  await button(page, 'Top up play money').click();
  await meter(page, 'balance', 1_000_999_999);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 999_999_999);
});

for (const [query, message] of [
  ['game=<img src=x>', 'Unknown game "<img src=x>"'],
  [`game=${FRUITS}&scenario=constructor`, 'Unknown scenario "constructor". This game has loss, win'],
  [`game=${FRUITS}&seed=1.5`, 'The seed "1.5"'],
  [`game=${FRUITS}&speed=warp`, 'Unknown speed "warp"'],
]) {
  test(`?${query} gets a plain message and a way to the lobby`, async ({ slot: { page } }) => {
    await page.goto(`./?${query}`);
    await phase(page, 'error');
    await expect(page.getByRole('alert')).toContainText(message);
    await page.getByRole('link', { name: 'Back to the lobby' }).click();
    await expect(page.getByRole('link', { name: 'Classic Fruits' })).toBeVisible();
  });
}

test('a picture that does not arrive gets a plain message', async ({ slot }) => {
  await slot.page.route('**/BELL.svg', (route) => route.abort());
  await expect(slot.open({ game: FRUITS })).rejects.toThrow('BELL.svg could not be loaded');
});
