// Makes the README's animation and each game's picture from real play. It needs libwebp's img2webp on the PATH.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SlotPage } from 'reelwright/testing';
import { withSites } from './bench/browser.mjs';

const STEP_MS = 80;
/** A game and scenario, the type of the first event to film, and for how many milliseconds. */
const SCENES = [
  ['crown-of-storms', 'multiplier', 'board', 4600],
  ['ember-vault', 'respins', 'respinsStart', 3000],
  ['classic-fruits-3x3', 'big-win', 'board', 5600],
];
/** By game: the scenario, the event, and how far into it. */
const STILLS = {
  'crown-of-storms': ['retrigger', { type: 'charge', nth: -1 }, 0.3],
  'ember-vault': ['collector', 'effect', 0.5],
  'classic-fruits-3x3': ['multi-line', 'wins', 0.45],
};

const folder = mkdtempSync(join(tmpdir(), 'reelwright-'));
const frames = [];
await withSites(['.'], async ([url], withPage) => {
  const inRound = (viewport, game, scenario, use) =>
    withPage(viewport, async (page) => {
      const slot = new SlotPage(page);
      await slot.open({ url, game, scenario });
      await use(slot, await slot.spin());
    });
  for (const [game, scenario, first, length] of SCENES) {
    await inRound({ width: 660, height: 372 }, game, scenario, async (slot, { events }) => {
      const durations = await slot.durations();
      let event = events.findIndex(({ type }) => type === first);
      for (let [time, ms] = [0, 0]; time < length; time += STEP_MS, ms += STEP_MS) {
        while (ms >= durations[event] && event < events.length - 1) ms -= durations[event++];
        await slot.seek(event, { ms });
        await slot.ambient(time);
        frames.push(join(folder, `${frames.length}.png`));
        await slot.screenshot({ path: frames.at(-1) });
      }
    });
  }
  for (const [game, [scenario, event, fraction]] of Object.entries(STILLS)) {
    await inRound({ width: 1200, height: 675 }, game, scenario, async (slot) => {
      await slot.seek(event, { fraction });
      await slot.screenshot({ path: `docs/images/${game}.jpg`, quality: 80 });
    });
  }
});
execFileSync('img2webp', [
  '-lossy',
  '-q',
  '45',
  '-d',
  String(STEP_MS),
  ...frames,
  '-o',
  'docs/images/play.webp',
]);
rmSync(folder, { recursive: true });
