import { median } from './quantile.mjs';

// How long ordinary rounds keep a player waiting. The benchmark prints it, and a test holds it.

/** Milliseconds, at normal speed. */
export const PACE = { loss: 1700, lines: 3000, tumbles: 5000, step: 1400 };

/** `played` has each round with the durations of its events. A step is a `wins` and the `tumble` after it. */
export function paceOf(played) {
  const [losses, wins, steps] = [[], [], []];
  for (const { round, durations } of played) {
    const { events, payout } = round;
    const length = durations.reduce((sum, each) => sum + each, 0);
    const hasFeature = events.some(({ type }) => type === 'freeSpinsStart' || type === 'respinsStart');
    if (!hasFeature && payout < 1500) (payout === 0 ? losses : wins).push(length);
    events.forEach(({ type }, index) => {
      if (type === 'tumble') steps.push(durations[index - 1] + durations[index]);
    });
  }
  return { loss: median(losses), win: median(wins), step: steps.length > 0 ? Math.max(...steps) : undefined };
}
