import { mkdirSync } from 'node:fs';
import { expect, test } from 'reelwright/testing';
import { build, PINS } from '../release/pins.ts';
import { PAGE_PROBES, VIEWPORT } from '../release/probes/page.mjs';

test.use({ viewport: VIEWPORT, actionTimeout: 40_000 });

for (const pin of PINS) {
  for (const [name, released] of Object.entries(pin.json('page.json'))) {
    test(`release ${pin.name}: ${name}`, async ({ slot, baseURL: url }, { outputDir: scratch }) => {
      mkdirSync(scratch, { recursive: true });
      expect(await PAGE_PROBES[name]({ slot, url, build, pin, scratch })).toMatchObject(released);
    });
  }
}
