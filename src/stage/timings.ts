import type { Speed } from '../store/state.ts';

/** How much faster than the timings below each speed plays. */
export const RATES: Record<Speed, number> = { normal: 1, turbo: 2.2, instant: Number.POSITIVE_INFINITY };

/** Milliseconds, at normal speed, unless a comment says otherwise. */
export const TIMINGS = {
  reel: {
    pullBack: 90,
    runUp: 300,
    startGap: 35,
    firstStop: 820,
    stopGap: 140,
    bounce: 240,
    tease: 950,
    /** In cells. */
    overshoot: 0.3,
    /** In cells a second, for each row of the board. */
    speedPerRow: 5.5,
    /** A fraction of the usual speed. */
    teaseSpeed: 0.3,
  },
  win: {
    dim: 160,
    swell: 220,
    pause: 250,
    hold: 420,
    lineDraw: 340,
    lineTurn: 820,
    allTurns: 4200,
    fly: 380,
  },
  tumble: { swell: 70, burst: 150, sparks: 620, fall: 300, drop: 430, rowGap: 45, colGap: 28, squash: 150 },
  multiplier: { wake: 320, fly: 500, gap: 130, sum: 520, strike: 260, pause: 620 },
  banner: { enter: 420, leave: 260, feature: 2500, retrigger: 1600, jackpot: 3200 },
  triggerPulse: 1100,
  freeSpinGap: 420,
  bigWin: { tier: 1500, hold: 1700 },
  pulse: 220,
} as const;
