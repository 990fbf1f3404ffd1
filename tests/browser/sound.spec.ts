import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { openBooth } from '../audio/booth.ts';
import { wearEar } from '../audio/ear.ts';
import * as meters from '../audio/meters.ts';
import { CUES, cue, FANFARES, GAMES, KITS, TOP_LEVELS } from '../audio/repertoire.ts';
import { button, CROWN, cliRounds, expect, FRUITS, meter, phase, test } from './support.ts';

const CHUNK = /audio-[\w-]+\.js$/;
const AUDIBLE = 0.02;
const SILENT = 0.0001;

const level = (page) => expect.poll(() => page.evaluate(() => window.ear.level()), { intervals: [100] });
const state = (page) => page.evaluate(() => window.ear.context?.state);
const gain = (page) => expect.poll(() => page.evaluate(() => window.ear.gain()));

/** Runs `open`, and waits until the sound's code has run too. */
async function withSound(page, open) {
  const [response] = await Promise.all([page.waitForResponse(CHUNK), open()]);
  await page.evaluate((url) => import(url).then(() => {}), response.url());
}

async function startMusic(page) {
  await withSound(page, () => page.goto(`./?game=${FRUITS}`));
  await page.keyboard.press('a');
  await level(page).toBeGreaterThan(AUDIBLE);
}

/** Serves the game with no music, so that whatever is heard is a cue. */
function silenceMusic(page) {
  return page.route('**/games/index.json', async (route) => {
    const json = await (await route.fetch()).json();
    for (const { theme } of json.games) theme.music.parts = [];
    await route.fulfill({ json });
  });
}

test.describe('in a game', () => {
  test.use({ viewport: { width: 640, height: 360 } });
  test.beforeEach(({ page }) => page.addInitScript(wearEar));

  test('the sound’s code is asked for once the game is playable, and a round plays without it', async ({
    slot: { page },
  }) => {
    const asked = new Promise((resolve) => page.route(CHUNK, resolve));
    await page.goto(`./?game=${FRUITS}&scenario=win&speed=instant`, { waitUntil: 'commit' });
    await asked;
    expect(await page.locator('html').getAttribute('data-phase')).toBe('idle');
    await button(page, 'Spin').click();
    await meter(page, 'win', cliRounds(FRUITS, '--scenario', 'win')[0].payout * 10_000);
  });

  test('nothing sounds before a gesture, and a spin is heard', async ({ slot: { page } }) => {
    await silenceMusic(page);
    await withSound(page, () => page.goto(`./?game=${FRUITS}&scenario=loss`));
    expect(await state(page)).toBeUndefined();
    await button(page, 'Spin').click();
    await expect.poll(() => page.evaluate(() => window.ear.loudest)).toBeGreaterThan(AUDIBLE);
    await phase(page, 'idle');
    await level(page).toBeLessThan(SILENT);
  });

  test('mute stops the sound, and is kept over a reload', async ({ slot: { page } }) => {
    await startMusic(page);
    await button(page, 'Mute').click();
    await expect.poll(() => state(page)).toBe('suspended');
    await withSound(page, () => page.reload());
    await expect(button(page, 'Mute')).toHaveAttribute('aria-pressed', 'true');
    await page.keyboard.press('a');
    expect(await state(page)).toBeUndefined();
    await button(page, 'Mute').click();
    await level(page).toBeGreaterThan(AUDIBLE);
  });

  test('the volume sets the level, and is kept over a reload', async ({ slot: { page } }) => {
    await startMusic(page);
    await button(page, 'Menu').click();
    await page.getByLabel('Volume').fill('100');
    await gain(page).toBeCloseTo(1, 2);
    await page.getByLabel('Volume').fill('25');
    await gain(page).toBeCloseTo(0.125, 2);
    await withSound(page, () => page.reload());
    await button(page, 'Menu').click();
    await expect(page.getByLabel('Volume')).toHaveValue('25');
    await gain(page).toBeCloseTo(0.125, 2);
  });

  for (const [fate, method] of Object.entries({ suspended: 'suspend', closed: 'close' })) {
    test(`a tap brings the sound back after the browser has ${fate} it`, async ({ slot: { page } }) => {
      await startMusic(page);
      await page.evaluate((name) => window.ear.context[name](), method);
      expect(await state(page)).toBe(fate);
      await page.mouse.click(320, 100);
      await expect.poll(() => page.evaluate(() => window.ear.left())).toBeGreaterThan(0);
      await level(page).toBeGreaterThan(AUDIBLE);
    });
  }

  test('a hidden tab is silent, and sounds again with no tap when it is shown', async ({
    slot: { page },
  }) => {
    const hide = (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden);
    await startMusic(page);
    await hide(true);
    await expect.poll(() => state(page)).toBe('suspended');
    await hide(false);
    await level(page).toBeGreaterThan(AUDIBLE);
  });

  test('a skip ends the fanfare, and leaves nothing sounding', async ({ slot, page }) => {
    await silenceMusic(page);
    await withSound(page, () => slot.open({ game: CROWN, scenario: 'free-spins' }));
    await page.keyboard.press('a');
    await expect.poll(() => state(page)).toBe('running');
    await slot.spin();
    await slot.seek('freeSpinsStart');
    const left = await button(page, 'Skip').evaluate(async (skip) => {
      window.reelwright.release();
      while (window.ear.left() < 1.5) await new Promise(requestAnimationFrame);
      skip.click();
      const seconds = window.ear.left();
      window.reelwright.finish();
      return seconds;
    });
    expect(left).toBeLessThan(0.3);
    await level(page).toBeLessThan(SILENT);
  });

  test('the page asks to play as media before it makes a sound, as an iPhone set to silent needs', async ({
    slot: { page },
  }) => {
    await page.addInitScript(() => {
      navigator.audioSession = { type: 'auto' };
      window.AudioContext = class extends AudioContext {
        sessionType = navigator.audioSession.type;
      };
    });
    await startMusic(page);
    expect(await page.evaluate(() => window.ear.context.sessionType)).toBe('playback');
  });

  test('a round plays where there is no Web Audio', async ({ slot: { page } }) => {
    await page.addInitScript(() => delete window.AudioContext);
    await withSound(page, () => page.goto(`./?game=${FRUITS}&scenario=win&speed=turbo`));
    await button(page, 'Spin').click();
    await meter(page, 'balance', 999e6 + cliRounds(FRUITS, '--scenario', 'win')[0].payout * 10_000);
    expect(await state(page)).toBeUndefined();
  });
});

test('the sound’s code is under 8 kB gzipped', () => {
  const file = readdirSync('dist/client/assets').find((name) => CHUNK.test(name));
  expect(gzipSync(readFileSync(`dist/client/assets/${file}`)).length).toBeLessThan(8000);
});

test.describe('recorded at full volume', () => {
  const { between, clickPeak, fingerprint, likeness, loudness, offset, peak, pitch, throughPhone } = meters;
  const alone = (kit, name, level, seconds) => ({
    ...kit,
    seconds,
    cues: [{ ...cue(name, level), at: 0.3 }],
  });
  const expectRise = (values, name) =>
    expect.soft(values, name).toEqual([...new Set(values)].sort((a, b) => a - b));

  test('every bed is steady, as loud as the others, and unlike them', async ({ page }) => {
    const record = await openBooth(page);
    const prints = [];
    for (const [game, { music }] of Object.entries(GAMES)) {
      for (const bed of ['base', 'feature']) {
        const name = `${game} ${bed}`;
        const sound = await record({ music, bed, seconds: 4 });
        const { whole, least } = loudness(between(sound, 0.5));
        expect(Math.abs(whole + 23.5), name).toBeLessThan(2.5);
        expect(least, name).toBeGreaterThan(-30);
        expect(peak(sound), name).toBeLessThan(-6);
        expect(offset(sound), name).toBeLessThan(0.001);
        const print = fingerprint(sound);
        for (const other of prints) expect(likeness(print, other), name).toBeLessThan(0.7);
        prints.push(print);
      }
    }
    const again = await record({ ...GAMES[FRUITS], bed: 'base', seconds: 4 });
    expect(likeness(fingerprint(again), prints[0])).toBeGreaterThan(0.8);
  });

  test('a pure tone starts, ends and is cut off with no click', async ({ page }) => {
    const record = await openBooth(page);
    const sounds = { reset: ['vibes', 'gong'].map((play) => ({ play, notes: '1 3 5', gain: 0.3 })) };
    const take = alone({ ...KITS.default, sounds }, 'reset', 0, 4);
    expect(clickPeak(await record(take))).toBeLessThan(-65);
    expect(clickPeak(await record({ ...take, seconds: 1, skipAt: 0.4 }))).toBeLessThan(-65);
  });

  test('the commonest cues differ in spectrum from game to game', async ({ page }) => {
    const record = await openBooth(page);
    // In one key, so that only the kits differ.
    const { music } = KITS.default;
    for (const name of ['spin', 'reelStop', 'trigger', 'win', 'count', 'feature', 'tier']) {
      const spectra = [];
      for (const { sounds } of Object.values(GAMES))
        spectra.push(meters.spectrum(await record(alone({ music, sounds }, name, 0, 1))));
      const pairs = spectra.map((each, index) => likeness(each, spectra.at(index - 1)));
      expect.soft(Math.max(...pairs), name).toBeLessThan(0.75);
    }
  });

  for (const [id, kit] of Object.entries(KITS)) {
    const names = kit.sounds ? Object.keys(kit.sounds) : CUES;

    test(`${id}: every cue is heard beside the music, on a phone too, and none clips`, async ({ page }) => {
      const record = await openBooth(page);
      const floor = loudness(throughPhone(await record({ ...kit, bed: 'base', seconds: 4 }))).whole;
      for (const name of names) {
        const sound = await record(alone(kit, name, 0, 1.4));
        const lead = loudness(throughPhone(sound)).most - floor;
        expect.soft(lead, name).toBeGreaterThan(FANFARES.includes(name) ? 7 : -4);
        expect.soft(peak(sound), name).toBeLessThan(-1);
        expect.soft(offset(sound), name).toBeLessThan(0.001);
      }
      const cues = names.map((name, index) => ({ ...cue(name, TOP_LEVELS[name]), at: 0.3 + index * 0.03 }));
      const pile = peak(await record({ ...kit, bed: 'feature', cues, seconds: 2 }));
      expect(pile).toBeLessThan(-0.5);
    });

    test(`${id}: pitch rises with the level, and through a tease`, async ({ page }) => {
      const record = await openBooth(page);
      const take = (name, level) => record(alone(kit, name, level, 1.3));
      for (const name of ['win', 'trigger', 'add', 'count', 'tease']) {
        const [low, middle, high] = [await take(name, 0), await take(name, 1), await take(name, 2)];
        expect.soft(meters.interval(low, middle), name).toBeGreaterThan(0);
        expect.soft(meters.interval(middle, high), name).toBeGreaterThan(0);
      }
      const tease = await take('tease', 0);
      const [early, late] = [0.3, 0.8].map((from) => pitch(between(tease, from, from + 0.45), 60));
      expect(late - early).toBeGreaterThan(1);
    });

    test(`${id}: tiers, jackpots and multipliers grow`, async ({ page }) => {
      const record = await openBooth(page);
      for (const [name, seconds] of Object.entries({
        tier: 4.4,
        prize: 3.6,
        multiplier: 1.4,
        strike: 1.4,
      }).filter(([name]) => names.includes(name))) {
        const sizes = [];
        for (let level = 0; level <= TOP_LEVELS[name]; level++) {
          const sound = await record(alone(kit, name, level, seconds));
          expect.soft(peak(sound), name).toBeLessThan(-0.5);
          sizes.push(loudness(sound));
        }
        expectRise(
          sizes.map(({ whole }) => whole),
          name,
        );
        expect.soft(sizes.at(-1).most - sizes[0].most, name).toBeGreaterThan(2);
      }
    });
  }
});
