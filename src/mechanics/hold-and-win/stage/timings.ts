/** Milliseconds, at normal speed. */
export const TIMES = {
  respin: { lead: 170, spin: 380, diagonalGap: 60, lastDelay: 1000, lock: 400, reset: 320, rest: 140 },
  token: { drop: 320, show: 380, travel: 400 },
  act: { wake: 620, arc: 480, fastestArc: 240, gap: 100, strike: 440, flip: 170, rest: 360 },
  reveal: { shudder: 750, linger: 700 },
  expand: { open: 900, rest: 450 },
  settle: { arc: 420, gap: 220, fastestGap: 80, factor: 520 },
} as const;
