import { test as base } from '@playwright/test';
import { SlotPage } from './slot-page.ts';

export { expect } from '@playwright/test';
// Gives a round's events the types of the built-in mechanics.
export type {} from '../mechanics/index.ts';
export type { Moment, StripOptions } from './bridge.ts';
export { chromiumLaunchOptions, findChromium } from './browser.ts';
export { type EventChoice, type OpenOptions, SlotPage } from './slot-page.ts';

/** Playwright's `test`, with a `slot` fixture. An uncaught error in the page fails the test. */
export const test = base.extend<{ slot: SlotPage }>({
  slot: async ({ page, context }, use) => {
    const errors: Error[] = [];
    context.on('weberror', (error) => errors.push(error.error()));
    await use(new SlotPage(page));
    if (errors[0]) throw errors[0];
  },
});
