// Faults that other slot clients shipped. The rest of the list is tested beside its subject: see docs/testing.md.
import { fastForward, soak, watchFrames } from '../../scripts/probes.mjs';
import {
  button,
  CROWN,
  cliRounds,
  EMBER,
  expect,
  FRUITS,
  frames,
  meter,
  phase,
  resize,
  test,
} from './support.ts';

const draws = (page) => page.evaluate(() => window.probe.draws);

test('skipping and mashing Spin end on the picture and balance of a round left alone', async ({
  slot,
  page,
}) => {
  await page.setViewportSize({ width: 400, height: 225 });
  const ending = async (meddle) => {
    await slot.open({ game: CROWN, scenario: 'multiplier', speed: 'turbo' });
    const before = await slot.amount('balance');
    await slot.spin();
    await slot.release();
    await page.evaluate(meddle);
    await phase(page, 'idle');
    await frames(page, 2);
    const picture = await slot.screenshot({ mask: [page.locator('.meter.balance')] });
    return { picture, gain: (await slot.amount('balance')) - before };
  };
  const alone = await ending(() => {});
  const meddled = await ending(async () => {
    while (window.reelwright.round()) {
      for (let press = 0; press < 3; press++) document.querySelector('button.spin').click();
      document.querySelector('button.skip').click();
      await new Promise(requestAnimationFrame);
    }
  });
  expect(meddled.gain).toBe(alone.gain);
  expect(meddled.picture.equals(alone.picture)).toBe(true);
});

test('the scenery moves at rest, but not with the battery saver on or with reduced motion', async ({
  slot: { page },
}) => {
  await page.addInitScript(watchFrames);
  await page.setViewportSize({ width: 400, height: 225 });
  await page.goto(`./?game=${FRUITS}&scenario=multi-line&speed=turbo`);
  await button(page, 'Spin').click();
  await meter(page, 'balance', 1011e6);
  const drawnAtRest = async () => {
    await page.waitForLoadState('networkidle');
    await frames(page, 3);
    const before = await draws(page);
    await frames(page, 20);
    return (await draws(page)) - before;
  };
  const toggleSaver = async () => {
    await button(page, 'Menu').click();
    await page.getByLabel('Battery saver').click();
    await page.keyboard.press('Escape');
  };
  expect(await drawnAtRest()).toBeGreaterThan(0);
  await toggleSaver();
  expect(await drawnAtRest()).toBe(0);
  await toggleSaver();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  expect(await drawnAtRest()).toBe(0);
});

test('the art of features loads after the game is playable, and a round does not wait for it', async ({
  slot: { page },
}) => {
  await page.route(/banners\/|background-feature|transition|wins\//, () => {});
  await page.addInitScript(fastForward, 150);
  await page.goto(`./?game=${CROWN}&scenario=free-spins`, { waitUntil: 'commit' });
  await button(page, 'Spin').click();
  await meter(page, 'balance', 999e6 + cliRounds(CROWN, '--scenario', 'free-spins')[0].payout * 10_000);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('without WebGL the game is drawn all the same', async ({ slot, page }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...options) {
      return kind === '2d' ? getContext.call(this, kind, ...options) : null;
    };
  });
  await slot.open({ game: FRUITS, scenario: 'win' });
  await slot.spin();
  await slot.seek('wins', { fraction: 0.5 });
  const colors = await page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
  });
  expect(colors).toBeGreaterThan(5000);
});

test('a feature waits, undrawn, while the tab is hidden, and then ends right', async ({ slot, page }) => {
  await page.addInitScript(watchFrames);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    }, hidden);
  await slot.open({ game: CROWN, scenario: 'free-spins' });
  const { payout, events } = await slot.spin();
  await slot.seek({ type: 'freeSpin', nth: -1 });
  const view = await slot.view();
  await hide(true);
  await slot.release();
  const before = await draws(page);
  await frames(page, 60);
  expect([await draws(page), await slot.view()]).toEqual([before, view]);

  await hide(false);
  await button(page, 'Turbo').click();
  await meter(page, 'balance', 999e6 + payout * 10_000);
  const { cells } = await slot.view();
  await slot.open({ game: CROWN, round: { game: CROWN, mode: 'base', mathHash: '', payout, events } });
  await slot.finish();
  expect(cells).toEqual((await slot.view()).cells);
});

test('a lost WebGL context comes back with the same picture', async ({ slot, page }) => {
  await slot.open({ game: CROWN, scenario: 'multiplier' });
  await slot.spin();
  await slot.seek('multiply', { fraction: 0.5 });
  const before = await slot.screenshot();
  const context = await page.evaluateHandle(() =>
    document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context'),
  );
  const act = (method, event) =>
    context.evaluate(
      (extension, [call, type]) =>
        new Promise((done) => {
          document.querySelector('canvas').addEventListener(type, () => setTimeout(done), { once: true });
          extension[call]();
        }),
      [method, event],
    );
  await act('loseContext', 'webglcontextlost');
  await act('restoreContext', 'webglcontextrestored');
  await frames(page, 2);
  expect((await slot.screenshot()).equals(before)).toBe(true);
});

test('a rotation in mid-spin gives the picture of a page that was opened that way', async ({
  slot,
  page,
}) => {
  const [round] = cliRounds(EMBER, '--scenario', 'expand');
  const [landscape, portrait] = [
    { width: 568, height: 320 },
    { width: 320, height: 568 },
  ];
  const picturesFrom = async (size) => {
    await page.setViewportSize(size);
    await slot.open({ game: EMBER, round });
    const pictures = [];
    for (const [event, fraction] of [
      ['board', 0.4],
      ['expand', 0.5],
    ]) {
      await resize(page, size);
      await slot.seek(event, { fraction });
      await resize(page, portrait);
      pictures.push((await slot.screenshot()).toString('base64'));
    }
    return pictures.join();
  };
  expect((await picturesFrom(landscape)) === (await picturesFrom(portrait))).toBe(true);
});

test("it plays under script-src 'self', from a sub-path, in an iframe, and asks no other origin", async ({
  slot: { page },
  baseURL,
}) => {
  const strays = [];
  page.on('console', (message) => message.type() === 'error' && strays.push(message.text()));
  await page.route('**/*', async (route) => {
    const url = route.request().url();
    const game = `casino/slots/?game=${FRUITS}&scenario=max-win&speed=instant`;
    if (url === `${baseURL}host`) {
      return route.fulfill({
        contentType: 'text/html',
        body: `<iframe width=540 height=300 src="${game}"></iframe>`,
      });
    }
    if (!url.startsWith(`${baseURL}casino/slots/`)) {
      strays.push(url);
      return route.abort();
    }
    const response = await route.fetch({ url: url.replace('casino/slots/', '') });
    const policy = "default-src 'self'; script-src 'self'; img-src 'self' data: blob:";
    return route.fulfill({ response, headers: { ...response.headers(), 'content-security-policy': policy } });
  });
  await page.goto('./host');
  const frame = page.frameLocator('iframe');
  await button(frame, 'Spin').click();
  await meter(frame, 'balance', 2299e6);
  await button(frame, 'Help').click();
  await expect(frame.getByRole('dialog')).toContainText('Jackpot');
  expect(strays).toEqual([]);
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('heap, textures and objects stay flat over 1,000 rounds of autoplay', async ({ slot: { page } }) => {
  test.slow();
  await page.addInitScript(fastForward, 2700);
  await page.addInitScript(watchFrames);
  await page.setViewportSize({ width: 400, height: 225 });
  await page.goto(`./?game=${CROWN}&seed=1`);
  await phase(page, 'idle');
  const readings = await soak(page, [100, 500, 250, 100, 50]);
  const [first, last] = [readings[0], readings.at(-1)];
  expect(last.data - first.data).toBeLessThan(250_000);
  // A feature's backdrop and each banner's words are made once, the first time that they are needed.
  expect(last.textures - first.textures).toBeLessThan(16);
  // Each of those is drawn on a canvas, which is a node.
  expect(last.nodes - first.nodes).toBeLessThan(16);
  expect(last).toMatchObject({ buffers: first.buffers, listeners: first.listeners });
});
