/** Starts fast and slows down. Each curve takes a progress from 0 to 1. */
export function easeOut(progress: number): number {
  return 1 - (1 - progress) ** 3;
}

/** Starts slowly and speeds up. */
export function easeIn(progress: number): number {
  return progress ** 3;
}

/** Is slow at both ends. */
export function easeInOut(progress: number): number {
  return progress < 0.5 ? (progress * 2) ** 4 / 2 : 1 - ((1 - progress) * 2) ** 4 / 2;
}

/** Runs a little past 1, and comes back. */
export function overshoot(progress: number): number {
  return 1 + (progress - 1) ** 2 * (3 * (progress - 1) + 2);
}

/** How far `value` is from `from` to `to`, kept between 0 and 1. */
export function within(value: number, from: number, to: number): number {
  return Math.min(1, Math.max(0, (value - from) / (to - from)));
}

/** Rises over the first `rise` of an effect and falls over the last `fall`. */
export function envelope(progress: number, rise: number, fall: number): number {
  return Math.min(within(progress, 0, rise), within(1 - progress, 0, fall));
}

/** A fixed, random-looking number from 0 to 1, so that particles are the same on every run. */
export function noise(seed: number, index: number): number {
  let x = Math.imul(seed + 1, 0x9e3779b1) ^ Math.imul(index + 1, 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 15), 0x2c1b3c6d);
  x = Math.imul(x ^ (x >>> 12), 0x297a2d39);
  return ((x ^ (x >>> 15)) >>> 0) / 0x1_0000_0000;
}
