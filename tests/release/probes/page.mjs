import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { whileServing, withStoredServer } from './routes.mjs';
import { setOf } from './shape.mjs';
import { writeStorage } from './storage.mjs';

export const [FRUITS, CROWN, EMBER] = ['classic-fruits-3x3', 'crown-of-storms', 'ember-vault'];
export const VIEWPORT = { width: 800, height: 450 };

export const button = (page, name) => page.getByRole('button', { name, exact: true });
const phase = (page, name) => page.locator(`html[data-phase="${name}"]`).waitFor();
const onScreen = (page) => page.evaluate(() => window.reelwright.round());
const meters = async (slot) => ({
  balance: await slot.amount('balance'),
  bet: await slot.amount('bet'),
  win: await slot.amount('win'),
});

/** The round that a game opens in, where it stands, and the money before and after its end. */
async function resumed(slot, url, game) {
  await slot.open({ url, game });
  const opened = { round: await onScreen(slot.page), view: await slot.view(), meters: await meters(slot) };
  await slot.finish();
  await phase(slot.page, 'idle');
  return { ...opened, after: await meters(slot) };
}

export async function downloaded(page, name) {
  await button(page, name).waitFor();
  // A real click waits for frames, which are slow while the studio plays a round and measures.
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    button(page, name).dispatchEvent('click'),
  ]);
  return readFileSync(await download.path());
}

/** The math, strips and theme that the studio exports, and one picture. */
async function exported(page) {
  const files = Object.entries(unzipSync(await downloaded(page, 'Export')));
  const wanted = files.filter(([path]) => /\.(yaml|csv)$|^mine\/art\//.test(path));
  return Object.fromEntries(wanted.map(([path, bytes]) => [path.replace(/^[^/]+\//, ''), strFromU8(bytes)]));
}

async function switched(slot, url) {
  const { page } = slot;
  await slot.open({ url, game: CROWN });
  const count = (name) => page.getByRole('button', { name }).count();
  return {
    controls: [await count('Autoplay'), await count('Turbo'), await count('Buy bonus')],
    readings: [
      await page.locator('[data-net]').count(),
      await page.getByRole('timer').count(),
      await page.getByText('RTP').count(),
    ],
  };
}

/** Each takes `{slot, url, build, pin, scratch}`, uses the page as its user would, and returns what it saw. */
export const PAGE_PROBES = {
  async 'a save in mid-bonus opens with its settings and history'({ slot, url, pin }) {
    const { page } = slot;
    await writeStorage(page, url, pin.json('browser-save.json'));
    const bonus = await resumed(slot, url, EMBER);
    const settings = {};
    for (const name of ['Turbo', 'Mute'])
      settings[name] = await button(page, name).getAttribute('aria-pressed');
    await button(page, 'Menu').click();
    settings.volume = await page.getByLabel('Volume').inputValue();
    await button(page, 'History').click();
    const replays = page.getByRole('button', { name: 'Replay the round' });
    await replays.first().waitFor();
    const rounds = await replays.count();
    await replays.last().click();
    await page.waitForFunction(() => window.reelwright.round());
    return { bonus, settings, rounds, oldest: await onScreen(page) };
  },

  "a browser's memory of a server opens its wallet, its bonus and its unanswered spin": ({
    slot,
    build,
    pin,
    scratch,
  }) =>
    withStoredServer(build, pin, scratch, async (url) => {
      const { page } = slot;
      const { session, ...lasting } = pin.json('browser-server.json');
      const { settled, oldRound } = pin.json('server.json');
      await writeStorage(page, url, { ...lasting, session: {} });
      const bonus = await resumed(slot, url, CROWN);

      const sent = [];
      page.on('request', (request) =>
        sent.push(request.url(), request.postData(), ...Object.values(request.headers())),
      );
      const { round, after } = await resumed(slot, url, FRUITS);
      const pending = {
        round,
        balance: after.balance,
        askedAbout: sent.some((text) => text?.includes(settled.key)),
      };

      await slot.open({
        url: `${url}?${new URLSearchParams({ server: url, round: oldRound })}`,
        game: EMBER,
      });
      await button(page, 'Play the round').click();
      await page.waitForFunction(() => window.reelwright.round());
      const replayed = await onScreen(page);

      await writeStorage(page, url, { local: {}, session, databases: [] });
      await slot.open({ url, game: FRUITS });
      return { bonus, pending, replayed, guest: await slot.amount('balance') };
    }),

  'a handover link opens its wallet': ({ slot, build, pin, scratch }) =>
    withStoredServer(build, pin, scratch, async (url) => {
      await slot.page.goto(`${url}?game=${FRUITS}#token=${pin.json('server.json').guest}`);
      await phase(slot.page, 'idle');
      return meters(slot);
    }),

  async 'studio drafts open with their kept versions and imported art'({ slot: { page }, url, pin }) {
    await writeStorage(page, url, pin.json('browser-studio.json'));
    await page.goto(`${url}?studio&game=${FRUITS}`);
    const versions = { draft: await exported(page) };
    await page.getByRole('tab', { name: 'Compare' }).click();
    for (const name of ['richer', 'richest']) {
      await button(page, `Go back to ${name}`).click();
      versions[name] = await exported(page);
    }
    await page.goto(`${url}?studio&game=mine`);
    return { versions, imported: await exported(page) };
  },

  async 'a round link opens its round and its math'({ slot: { page }, url, pin }) {
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto(url + pin.text('round-link.txt').trim());
    return { round: JSON.parse(await downloaded(page, 'Save file')), files: await exported(page) };
  },

  async 'round files replay'({ slot, url, pin }) {
    const seen = {};
    for (const file of ['round-from-studio.json', 'round-from-command.json']) {
      await slot.open({ url, game: pin.json(file).game, round: pin.path(file) });
      const round = await onScreen(slot.page);
      await slot.finish();
      seen[file] = { round, meters: await meters(slot) };
    }
    return seen;
  },

  async 'an operator file and the switches in a URL restrict the page'({ slot, url, build, pin }) {
    const { format: _, ...switches } = pin.json('operator.json');
    const byFile = await whileServing(build, ['play', '--operator', pin.path('operator.json')], {}, (at) =>
      switched(slot, at),
    );
    const byUrl = await switched(slot, `${url}?${new URLSearchParams(switches)}`);
    // The page passes over a parameter that it does not know, and names a switch with a bad value.
    const known = {};
    for (const name of Object.keys(switches)) {
      known[name] = await slot.open({ url: `${url}?${name}=maybe`, game: FRUITS }).then(
        () => false,
        ({ message }) => message.includes(name),
      );
    }
    return { byFile, byUrl, known };
  },

  async 'the URL parameters, the fixture and the bridge work'({ slot, url }) {
    const { page } = slot;
    await slot.open({ url, game: FRUITS, seed: 42, speed: 'instant', lang: 'de' });
    const seeded = await slot.spin();
    await slot.release();
    await phase(page, 'idle');
    const language = await page.locator('html').getAttribute('lang');
    const bridge = await page.evaluate(() => Object.keys(window.reelwright));

    await slot.open({ url, game: CROWN, scenario: 'tumble-chain', seed: 3, speed: 'turbo' });
    const { payout } = await slot.spin('base');
    const places = [
      await slot.seek('wins'),
      await slot.seek(0, { fraction: 0.5 }),
      await slot.seek({ type: 'tumble', nth: -1 }, { ms: 300 }),
    ];
    const view = await slot.view();
    const picture = (await slot.screenshot({ type: 'png' })).toString('latin1', 1, 4);
    await slot.finish();
    await slot.reload();
    const balance = await slot.amount('balance');

    await page.goto(`${url}?lobby`);
    await page.locator(`a[href*="game=${EMBER}"]`).first().waitFor();
    return { seeded, language, bridge: setOf(bridge), payout, places, view, picture, balance };
  },

  async "the launch URLs of other makers' servers reach them"({ slot: { page }, url }) {
    const { host } = new URL(url);
    const asked = async (query, pattern) => {
      const [request] = await Promise.all([
        page.waitForRequest(pattern),
        page.goto(`${url}?game=${EMBER}&rgs_url=${host}&${query}`),
      ]);
      return { path: new URL(request.url()).pathname, body: request.postDataJSON() };
    };
    const launch = await asked('sessionID=abc&lang=es', /\/wallet\//);
    const replay = await asked(
      'replay=true&version=1&mode=base&event=7&amount=2000000&currency=EUR',
      /\/bet\//,
    );
    let heard;
    const frame = new Promise((resolve) => {
      heard = resolve;
    });
    await page.routeWebSocket(`ws://${host}/wss`, (socket) => socket.onMessage(heard));
    await page.goto(`${url}?game=${EMBER}&open-rgs=ws://${host}/wss&sid=pinned-sid`);
    return { launch, replay, sidSent: (await frame).includes('pinned-sid') };
  },
};
