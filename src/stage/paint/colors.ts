import { memo } from '../memo.ts';

// Colours on the stage are numbers, as 0xRRGGBB.

/** The tint that changes nothing. */
export const WHITE = 0xffffff;

/** A colour such as "#ffcc33" as a tint. */
export const tintOf = memo((color: string): number => Number.parseInt(color.slice(1), 16));

export function cssOf(tint: number): `#${string}` {
  return `#${tint.toString(16).padStart(6, '0')}`;
}

/** The tint that is `share` of the way from one to another. */
export function blend(from: number, to: number, share: number): number {
  if (share === 0) return from;
  let mixed = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    const start = (from >> shift) & 255;
    mixed |= Math.round(start + (((to >> shift) & 255) - start) * share) << shift;
  }
  return mixed;
}
