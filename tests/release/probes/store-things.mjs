// Has a release store things as its users do. Only scripts/pin-release.mjs runs this.
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, CROWN, downloaded, EMBER, FRUITS } from './page.mjs';
import { callerAt, whileServing } from './routes.mjs';
import { readStorage } from './storage.mjs';

/** Storage is written a moment after the act, and nothing on the page says when. */
const stored = (page) => page.waitForTimeout(1500);

async function storeSave({ slot, url, write }) {
  const { page } = slot;
  await slot.open({ url, game: EMBER, seed: 11, scenario: 'win' });
  for (const name of ['Increase bet', 'Turbo', 'Menu']) await button(page, name).click();
  await page.getByLabel('Volume').fill('35');
  for (const name of ['Close', 'Mute']) await button(page, name).click();
  for (let round = 0; round < 3; round++) {
    await slot.spin();
    await slot.finish();
  }
  await slot.spin('buy');
  await slot.seek({ type: 'respin', nth: 2 });
  await stored(page);
  write('browser-save.json', await readStorage(page, url));
}

async function storeServer({ slot, build, pin, scratch, write }) {
  const { page } = slot;
  const serve = ['serve', '--db', pin.path('server.db')];
  const older = join(scratch, EMBER);
  cpSync(pin.path('games', 'ember-vault-94'), older, { recursive: true });
  const early = await whileServing(build, [...serve, older], {}, async (url) => {
    const open = async () => (await callerAt(url)('POST /sessions')).body.token;
    const [token, guest] = [await open(), await open()];
    await callerAt(url, guest)('POST /top-ups');
    const call = callerAt(url, token);
    const { body } = await call('POST /spin', { game_id: EMBER, bet: 200_000, mode: 'buy' }, 'first');
    await call(`PUT /rounds/${body.round_id}/progress`, { shown: true });
    return { token, guest, oldRound: body.round_id };
  });
  await whileServing(build, serve, {}, async (url) => {
    const signIn = async (token) => {
      await page.goto(`${url}?game=${EMBER}#token=${token}`);
      await page.locator('html[data-phase="idle"]').waitFor();
    };
    await signIn(early.token);
    await slot.open({ url, game: CROWN });
    await slot.spin('buy');
    await slot.seek({ type: 'freeSpin', nth: 1 });
    await stored(page);
    // The browser's progress runs ahead of the server's.
    await page.route(/\/progress$/, (route) => route.abort());
    await slot.seek({ type: 'freeSpin', nth: 4 });

    await slot.open({ url, game: FRUITS });
    let settled;
    await page.route(/\/spin$/, async (route) => {
      settled = {
        key: route.request().headers()['idempotency-key'],
        request: route.request().postDataJSON(),
      };
      await route.fetch();
    });
    await button(page, 'Spin').click();
    await stored(page);
    await signIn(early.guest);
    write('browser-server.json', await readStorage(page, url));
    write('server.json', { now: Date.now(), ...early, settled });
  });
}

async function storeStudio({ slot: { page }, url, pin, scratch, write }) {
  const field = (name) => page.getByLabel(name, { exact: true });
  const pay = async (amount) => {
    await field('symbols.CHERRY.pays.3').fill(amount);
    await stored(page);
  };
  await page.goto(`${url}?studio&game=${FRUITS}`);
  await page.getByRole('tab', { name: 'Compare' }).click();
  for (const [name, amount] of Object.entries({ richer: '35', richest: '45' })) {
    await pay(amount);
    await field('Name').fill(name);
    await button(page, 'Keep the draft').click();
  }
  await pay('40');
  await button(page, 'big-win').click();
  write('round-from-studio.json', String(await downloaded(page, 'Save file')));
  await button(page, 'Copy link').click();
  write('round-link.txt', `${(await field('Link to this round').inputValue()).replace(url, '')}\n`);

  const folder = join(scratch, 'mine');
  cpSync(pin.path('games', FRUITS), folder, { recursive: true });
  mkdirSync(join(folder, 'art/symbols'), { recursive: true });
  writeFileSync(
    join(folder, 'art/symbols/BELL.svg'),
    '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"><circle cx="4" cy="4" r="4"/></svg>',
  );
  await field('Import folder').setInputFiles(folder);
  await page.waitForURL(/game=mine/);
  await pay('25');
  write('browser-studio.json', await readStorage(page, url));
}

async function storeFiles({ build, write }) {
  write('round-from-command.json', build.run(['rounds', EMBER, '--scenario', 'full-board', '--seed', 0]));
  const off = ['Autoplay', 'Turbo', 'SuperTurbo', 'Slamstop', 'BuyFeature', 'Fullscreen', 'Spacebar'];
  const shown = ['NetPosition', 'SessionTimer', 'RTP'];
  const flags = [...off.map((name) => `disabled${name}`), ...shown.map((name) => `display${name}`)];
  write('operator.json', {
    format: 1,
    ...Object.fromEntries(flags.map((name) => [name, true])),
    minimumRoundDuration: 2500,
  });
}

/** By the last file that each writes. */
export const STORERS = {
  'operator.json': storeFiles,
  'browser-save.json': storeSave,
  'server.json': storeServer,
  'browser-studio.json': storeStudio,
};
