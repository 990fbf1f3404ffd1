import { TURBO } from '../store/cues.ts';
import type { Speed } from '../store/state.ts';

/** How much faster than the timings below each speed plays. */
export const RATES: Record<Speed, number> = { normal: 1, turbo: TURBO, instant: Number.POSITIVE_INFINITY };

/** Milliseconds, at normal speed, unless a comment says otherwise. */
export const TIMINGS = {
  reel: {
    pullBack: 70,
    runUp: 220,
    startGap: 22,
    firstStop: 640,
    /** From the first reel's stop to the last's, unless that would make a gap longer than `longestGap`. */
    allStops: 500,
    longestGap: 190,
    /** In a quick spin, these stand in for `firstStop` and `longestGap`. */
    quick: { firstStop: 480, longestGap: 80 },
    bounce: 200,
    tease: 950,
    /** By then the old board is gone, so a late reply can take over from there unseen. */
    blurred: 390,
    /** Longer than any backend waits. */
    wait: 600_000,
    /** In cells. */
    overshoot: 0.22,
    /** In cells a second, for each row of the board. */
    speedPerRow: 6,
    /** A fraction of the usual speed. */
    teaseSpeed: 0.3,
  },
  /** No new symbol is in sight before `unseen`, so a late reply can take over from there. */
  drop: { out: 330, outGap: 70, unseen: 300, firstStop: 600, in: 400, rowGap: 20, squash: 130 },
  /** `appear` is for a symbol that comes out of nowhere. */
  land: { act: 420, appear: 380, shake: 380 },
  dim: 130,
  pulse: 220,
  sparks: 480,
  /** An amount on its way from one spot to another. */
  flight: 400,
  /** Wins that are about to leave the board, and wins that stay. */
  wins: {
    quick: { act: 680, label: 40, fly: 390, arrive: 600, length: 700 },
    full: { act: 1100, label: 260, fly: 900, arrive: 1180, length: 1400 },
    outline: 300,
    /** The turns of factors overlap if the last would otherwise strike after `latest`. */
    factors: {
      quick: { start: 20, wake: 50, fly: 270, pause: 0, latest: 480, sparks: 220 },
      full: { start: 380, wake: 200, fly: 440, pause: 140, latest: Number.POSITIVE_INFINITY, sparks: 480 },
    },
    /** How long a multiplied win, or one with a note, stands to be read. A quick one stands on while its symbols leave. */
    read: 620,
    /** From the first winner's act to the last's. */
    stagger: 90,
  },
  /** After a round, each win has a turn. */
  afterglow: { pause: 900, turn: 1500 },
  banner: { enter: 380, leave: 240, summary: 2000 },
  /** From the least prize to the top one. */
  prize: [1500, 2000, 2600, 3200],
  trigger: 1000,
  transition: { close: 550, card: 2400, open: 600 },
  /** A feature that is over in a moment has no transition: its trigger, its card, and the fade of its backdrop. */
  brief: { trigger: 520, card: 1250, fade: 400 },
  /** The breath between the spins of a feature, and after the last. */
  featureGap: 300,
  bigWin: {
    /** When the count passes each tier's least amount. Above the last it grows e-fold in each `beyond`. */
    reach: [900, 2100, 3400, 5000, 7500],
    beyond: 1200,
    /** For each tier that the player had already reached. Any less would flash in turbo. */
    climb: 750,
    /** How long the count then takes to reach its speed. */
    gentle: 2000,
    /** How long the total stands, by tier, the cap last. */
    linger: [1400, 1600, 1900, 2300, 2800, 4200],
    /** Meanwhile it throbs, and sends out a ring. */
    beat: 900,
    tick: 90,
  },
  rest: {
    /** At most 30 frames a second. */
    frame: 33,
    /** With no input for this long, nothing more is drawn. */
    doze: 60_000,
  },
} as const;
