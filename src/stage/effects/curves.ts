import { gsap } from 'gsap/gsap-core';

export const easeOut = gsap.parseEase('power2.out');
export const easeIn = gsap.parseEase('power2.in');
export const easeInOut = gsap.parseEase('power3.inOut');
export const overshoot = gsap.parseEase('back.out(2)');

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
