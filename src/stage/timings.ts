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
    /** By then every reel is a blur, so a late reply can take over from there unseen. */
    blurred: 640,
    /** Longer than any backend waits. */
    wait: 600_000,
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
  respin: { lead: 260, spin: 420, diagonalGap: 70, lastHold: 1100, lock: 450, reset: 380, rest: 200 },
  token: { drop: 380, show: 420, travel: 480 },
  act: { wake: 620, arc: 550, fastestArc: 260, gap: 110, strike: 480, flip: 170, rest: 420 },
  reveal: { shudder: 800, hold: 900 },
  expand: { open: 950, rest: 450 },
  settle: { arc: 460, gap: 330, fastestGap: 130, factor: 620 },
  banner: { enter: 420, leave: 260, feature: 2500, retrigger: 1600, jackpot: 3200 },
  triggerPulse: 1100,
  freeSpinGap: 420,
  bigWin: { tier: 1500, hold: 1700 },
  pulse: 220,
} as const;
