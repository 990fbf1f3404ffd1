import { mkdirSync } from 'node:fs';
import { expect, test } from 'reelwright/testing';
import { build, PINS } from '../release/pins.ts';
import { PAGE_PROBES, VIEWPORT } from '../release/probes/page.mjs';

test.use({ viewport: VIEWPORT, actionTimeout: 40_000 });

/** Wrong results of a release that have been corrected since. Each changes what its probe recorded. */
const CORRECTIONS = {
  // The win meter read 0.00 through the respins. It reads the value held.
  '8c50ca9 a save in mid-bonus opens with its settings and history': ({ bonus }) => {
    bonus.meters.win = 11e6;
  },
};

for (const pin of PINS) {
  for (const [name, released] of Object.entries(pin.json('page.json'))) {
    test(`release ${pin.name}: ${name}`, async ({ slot, baseURL: url }, { outputDir: scratch }) => {
      CORRECTIONS[`${pin.name} ${name}`]?.(released);
      mkdirSync(scratch, { recursive: true });
      expect(await PAGE_PROBES[name]({ slot, url, build, pin, scratch })).toMatchObject(released);
    });
  }
}
