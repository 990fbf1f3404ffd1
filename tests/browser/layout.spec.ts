import { expectFit, PHONES } from './fit.ts';
import { button, EMBER, expect, phase, test } from './support.ts';

const OTHERS = [
  '1200x675',
  '1024x576',
  '800x450',
  '400x225',
  '280x653',
  '600x500',
  '601x500',
  '700x700',
  '2000x400',
  '400x1400',
];

for (const lang of ['en', 'de']) {
  test(`the controls fit every screen in ${lang}, with the longest amounts`, async ({ slot, page }) => {
    await slot.open({
      game: EMBER,
      lang,
      scenario: 'max-win',
      url: './?displayNetPosition&displaySessionTimer',
    });
    await page.locator('.meter.bet button').click();
    await page.locator('.options button').last().click();
    await slot.spin();
    await slot.finish();
    await expectFit(page, [...PHONES, ...OTHERS], '.controls button, .meter, .facts-line > span');
  });
}

test('dialogs and the lobby fit phones', async ({ slot, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await slot.open({ game: EMBER });
  for (const name of ['Menu', 'Choose bet', 'Buy bonus', 'Autoplay', 'Help']) {
    await button(page, name).click();
    await expectFit(page, ['568x320', '320x568'], 'dialog :is(button, a, select, .card)');
    await page.keyboard.press('Escape');
  }
  await page.goto('./');
  await expect(page.locator('.front .tile')).toHaveCount(3);
  expect(await page.locator('.lobby').evaluate(({ scrollWidth }) => scrollWidth)).toBe(320);
});

test('the lobby shows every game, the languages and the footer without scrolling', async ({
  slot: { page },
}) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./?lang=de');
  await phase(page, 'idle');
  await expectFit(
    page,
    ['1280x720', '400x225', ...PHONES],
    '.lobby :is(h1, header p, .front .tile, nav a, footer p)',
  );
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});

test('a tile whose upright world is broken takes the wide one', async ({ slot: { page } }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.route('**/background-portrait.svg', (route) => route.abort());
  await page.goto('./');
  const world = page.locator('.tile .world').first();
  await expect.poll(() => world.evaluate(({ currentSrc }) => currentSrc)).toMatch(/\/background\.svg$/);
});

test('the lobby moves by transform and opacity alone, and rests within a minute', async ({
  slot: { page },
}) => {
  await page.goto('./');
  await page.locator('.tile').first().hover();
  const animations = await page.evaluate(() =>
    document.getAnimations().map(({ effect }) => ({
      end: effect.getComputedTiming().endTime,
      moved: effect
        .getKeyframes()
        .flatMap(({ offset, computedOffset, easing, composite, ...rest }) => Object.keys(rest)),
    })),
  );
  expect(new Set(animations.flatMap(({ moved }) => moved))).toEqual(new Set(['transform', 'opacity']));
  expect(Math.max(...animations.map(({ end }) => end))).toBeLessThan(60_000);
});

test('the loading screen shows the world that suits the screen, the logo and the tagline', async ({
  slot: { page },
}) => {
  await page.route('**/game.json', () => {});
  await page.goto(`./?game=${EMBER}`, { waitUntil: 'commit' });
  const world = () => page.locator('.loading .world').evaluate(({ currentSrc }) => currentSrc);
  await expect.poll(world).toMatch(/\/background\.svg$/);
  await page.setViewportSize({ width: 320, height: 568 });
  await expect.poll(world).toMatch(/\/background-portrait\.svg$/);
  await expect(page.getByRole('img', { name: 'Ember Vault' })).toBeVisible();
  await expectFit(page, ['320x568', '400x225'], '.loading :is(.poster-logo, .poster-tagline, progress)');
});

test('controls keep out of a notch and a home bar', async ({ slot, page, context }) => {
  const session = await context.newCDPSession(page);
  await session.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 47, right: 47, bottom: 21 } });
  await page.setViewportSize({ width: 812, height: 375 });
  await slot.open({ game: EMBER });
  for (const control of await page.locator('.controls button, .area').all()) {
    const { x, y, width, height } = await control.boundingBox();
    expect([x >= 47, x + width <= 812 - 47, y + height <= 375 - 21]).toEqual([true, true, true]);
  }
});

test.describe('on a dense screen', () => {
  test.use({ viewport: { width: 320, height: 568 }, deviceScaleFactor: 3 });

  test('the canvas has a pixel for each of the screen’s', async ({ slot, page }) => {
    await slot.open({ game: EMBER });
    expect(await page.locator('canvas').evaluate(({ width, height }) => [width, height])).toEqual([
      960, 1704,
    ]);
  });
});
