import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { build } from 'vite';
import type { Channels } from './meters.ts';
import type { Take } from './render.ts';

/** Loads the band into a blank page, and returns a function that records a take there. */
export async function openBooth(page: Page): Promise<(take: Take) => Promise<Channels>> {
  const entry = fileURLToPath(new URL('render.ts', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    build: { write: false, minify: false, lib: { entry, name: 'booth', formats: ['iife'] } },
  });
  await page.addScriptTag({ content: output[0].code });
  return async (take) => {
    const channels: string[] = await page.evaluate((given) => window.booth.render(given), take);
    return channels.map((text) => new Float32Array(Uint8Array.from(Buffer.from(text, 'base64')).buffer));
  };
}
