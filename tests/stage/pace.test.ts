import { describe, expect, test } from 'vitest';
import { PACE, paceOf } from '../../scripts/pace.mjs';
import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { SHIPPED } from '../support/client.ts';
import { showingOf } from '../support/easel.ts';

// These are lengths of timelines, which no machine's speed can change.

describe.each(SHIPPED)('$id', (game) => {
  const config = publicConfig(game);
  const deal = seededDealer(game, 1);
  const played = Array.from({ length: 1000 }, () => {
    const round = deal();
    const showing = showingOf(config, round);
    const durations = round.events.map(
      (_, at) => shotFor(config, showing, at, { reels: game.theme.reels }).duration,
    );
    return { round, durations };
  });

  test('ordinary rounds are brisk', () => {
    const { loss, win, step } = paceOf(played);
    expect(loss).toBeLessThanOrEqual(PACE.loss);
    expect(win).toBeLessThanOrEqual(config.features.tumble ? PACE.tumbles : PACE.lines);
    if (config.features.tumble) expect(step).toBeLessThanOrEqual(PACE.step);
  });

  test('no event takes longer or shorter for what follows it', () => {
    for (const { round, durations } of played.slice(0, 300)) {
      for (let last = 0; last < Math.min(12, round.events.length - 1); last++) {
        const cutShort = showingOf(config, { ...round, payout: 0, events: round.events.slice(0, last + 1) });
        expect(shotFor(config, cutShort, last, { reels: game.theme.reels }).duration).toBe(durations[last]);
      }
    }
  });
});
