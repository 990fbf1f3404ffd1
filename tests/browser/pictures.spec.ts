// Baselines of the real canvas. docs/testing.md says how to renew them, and how to add a platform.
import { existsSync } from 'node:fs';
import { BASELINES } from './platform.ts';
import { button, CROWN, cliRounds, EMBER, expect, FRUITS, phase, resize, test } from './support.ts';

const SCREENS = { desktop: { width: 800, height: 450 }, phone: { width: 375, height: 667 } };
const JPEG = { type: 'jpeg', quality: 60 };

/** By game and name: the scenario, the event, and how far into it. */
const MOMENTS = {
  [FRUITS]: {
    payline: ['multi-line', 'wins', 0.45],
    jackpot: ['jackpot-8', 'wins', 0.7],
  },
  [CROWN]: {
    tumble: ['tumble-chain', 'tumble', 0.45],
    'multiplier-strike': ['multiplier', 'multiply', 0.78],
    'big-win': ['big-win', 'end', 0.6],
  },
  [EMBER]: {
    'locked-coins': ['respins', 'respin', 0.45],
    'mystery-reveal': ['mystery', 'reveal', 0.72],
    'grown-board': ['expand', { type: 'expand', nth: -1 }, 0.9],
  },
};

/** The key moments in motion, by game and name: the scenario and the event. */
const STRIPS = {
  [FRUITS]: {
    tease: ['jackpot-7', 'board'],
    'line-win': ['multi-line', 'wins'],
    'max-win': ['max-win', 'end'],
  },
  [CROWN]: {
    drop: ['multiplier', 'board'],
    tumble: ['tumble-chain', 'tumble'],
    'gem-win': ['tumble-chain', 'wins'],
    multiplier: ['multiplier', 'multiply'],
    'count-up': ['big-win', 'end'],
    'free-spins': ['free-spins', 'freeSpinsStart'],
  },
  [EMBER]: {
    respins: ['respins', 'respinsStart'],
    collector: ['collector', { type: 'effect', nth: -1 }],
    settle: ['respins', 'settle'],
  },
};

/** By template and scenario, the event. */
const WILD_STRIPS = {
  'emerald-ways': { 'many-ways': 'wins', 'expanding-wild': 'wildsExpand' },
  'ruby-nine': { 'wild-multiplier': 'wins' },
};

test.beforeEach(({ browserName: _ }, { config }) => {
  const skip = !existsSync(BASELINES) && config.updateSnapshots !== 'all';
  if (skip) console.log(`Skipped: this platform has no baselines in ${BASELINES}.`);
  test.skip(skip, `This platform has no baselines in ${BASELINES}.`);
});

test.use({ viewport: SCREENS.desktop });

async function expectOnEachScreen(slot, name) {
  for (const [screen, size] of Object.entries(SCREENS)) {
    await resize(slot.page, size);
    expect.soft(await slot.screenshot(JPEG)).toMatchSnapshot(`${name}-${screen}.jpg`);
  }
}

for (const [game, moments] of Object.entries(MOMENTS)) {
  for (const [name, [scenario, event, fraction]] of Object.entries(moments)) {
    test(name, async ({ slot }) => {
      await slot.open({ game, scenario });
      await slot.spin();
      await slot.seek(event, { fraction });
      await expectOnEachScreen(slot, name);
    });
  }

  test(`strips of ${game}`, async ({ slot }) => {
    for (const [name, [scenario, event]] of Object.entries(STRIPS[game])) {
      await slot.open({ game, scenario });
      await slot.spin();
      expect
        .soft(await slot.filmstrip(event, 12, { ...JPEG, width: 300 }))
        .toMatchSnapshot(`strip-${name}.jpg`);
      await slot.finish();
    }
    await resize(slot.page, SCREENS.phone);
    expect
      .soft(await slot.filmstrip('rest', 6, { ...JPEG, width: 200 }))
      .toMatchSnapshot(`strip-rest-${game}.jpg`);
  });

  test(`help of ${game}`, async ({ slot, page }) => {
    await slot.open({ game });
    await button(page, 'Help').click();
    await expectOnEachScreen(slot, `help-${game}`);
  });
}

test('strips of the Book', async ({ slot }) => {
  await slot.open({ game: 'book-of-facets', scenario: 'special-symbol' });
  await slot.spin();
  for (const [name, event] of Object.entries({ choice: 'specialChosen', spread: 'specialSpreads' }))
    expect
      .soft(await slot.filmstrip(event, 8, { ...JPEG, width: 300 }))
      .toMatchSnapshot(`strip-book-${name}.jpg`);
});

for (const [game, strips] of Object.entries(WILD_STRIPS)) {
  test(`ways and wilds in ${game}`, async ({ slot }) => {
    for (const [name, event] of Object.entries(strips)) {
      await slot.open({ game, scenario: name });
      await slot.spin();
      expect
        .soft(await slot.filmstrip(event, 8, { ...JPEG, width: 300 }))
        .toMatchSnapshot(`strip-${name}.jpg`);
      await slot.finish();
    }
  });
}

test('lobby', async ({ slot, page }) => {
  // A picture that has been moving keeps the offset at which it was last rastered, up to a pixel.
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto('./');
  await phase(page, 'idle');
  await expectOnEachScreen(slot, 'lobby');
});

test('one wrong symbol, or one wrong digit, fails a baseline', async ({ slot }, info) => {
  const [round] = cliRounds(FRUITS, '--scenario', 'win');
  await slot.open({ game: FRUITS });
  const picture = async (change) => {
    const changed = structuredClone(round);
    change(changed.events);
    await slot.finish();
    await slot.page.evaluate((given) => void window.reelwright.replay(given), changed);
    await slot.seek('wins', { fraction: 1 });
    return slot.screenshot(JPEG);
  };
  const name = 'replayed-win.jpg';
  expect(await picture(() => {})).toMatchSnapshot(name);
  test.skip(info.config.updateSnapshots === 'all', 'A wrong picture must not become the baseline.');

  const wrongSymbol = ([{ cells }, { wins }]) => {
    const row = [0, 1, 2].find((each) => wins.every((win) => win.cells[0].row !== each));
    cells[0][row].symbol = cells[0][row].symbol === 'ORANGE' ? 'LEMON' : 'ORANGE';
  };
  const wrongDigit = ([, wins]) => {
    wins.spinWin += 8;
    wins.total += 8;
  };
  for (const change of [wrongSymbol, wrongDigit]) {
    expect(await picture(change), change.name).not.toMatchSnapshot(name);
  }
  expect(await picture(() => {})).toMatchSnapshot(name);
});
