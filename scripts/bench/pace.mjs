// How long ordinary rounds take, over 1,000 seeded rounds of each game and template.
import { PACE, paceOf } from '../pace.mjs';
import { fastForward } from '../probes.mjs';
import { GAMES, idle, roundsOf, SMALL, TEMPLATES, withSites } from './browser.mjs';

const against = (length, most) =>
  (length === undefined ? '' : `${(length / 1000).toFixed(2)} s (at most ${most / 1000})`).padEnd(24);

console.log(
  `${''.padEnd(20)}${'median loss'.padEnd(24)}${'median win under 15×'.padEnd(24)}longest tumble step`,
);
await withSites(['.'], async ([url], withPage) => {
  for (const game of [...GAMES, ...TEMPLATES]) {
    const rounds = roundsOf(game, '--seed', 1, '--count', 1000);
    const durations = await withPage(SMALL, async (page) => {
      await page.addInitScript(fastForward, 16);
      await page.goto(`${url}?game=${game}&bridge`);
      await idle(page);
      return page.evaluate(
        (all) => all.map((round) => window.reelwright.replay(round) && window.reelwright.durations()),
        rounds,
      );
    });
    const { loss, win, step } = paceOf(
      rounds.map((round, index) => ({ round, durations: durations[index] })),
    );
    console.log(
      game.padEnd(20) +
        against(loss, PACE.loss) +
        against(win, step ? PACE.tumbles : PACE.lines) +
        against(step, PACE.step),
    );
  }
});
