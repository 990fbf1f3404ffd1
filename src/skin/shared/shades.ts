import { type Palette, paletteOf } from '../palette.ts';

function mix(from: string, to: string, part: number): string {
  const channels = [1, 3, 5].map((at) => {
    const channel = (color: string): number => Number.parseInt(color.slice(at, at + 2), 16);
    return Math.round(channel(from) + (channel(to) - channel(from)) * part);
  });
  return `#${channels.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Eight shades of stone and sky, and five of metal, each from dark to light. */
function shadesOf({ panel, glow, accent, accentDark }: Palette): string[] {
  return [
    mix(panel, '#000000', 0.6),
    ...[0, 0.15, 0.32, 0.58, 1].map((part) => mix(panel, glow, part)),
    ...[0.45, 0.8].map((part) => mix(glow, '#ffffff', part)),
    mix(accentDark, '#000000', 0.55),
    ...[0, 0.55, 1].map((part) => mix(accentDark, accent, part)),
    mix(accent, '#ffffff', 0.7),
  ];
}

/** The shared scenery is drawn in the shades of the default palette. */
export const DRAWN_SHADES = shadesOf(paletteOf({ format: 1 }));

/** Exchanges those shades for this palette's. Every other colour stays. */
export function recolored(markup: string, palette: Palette): string {
  const shades = shadesOf(palette);
  return markup.replace(/#[0-9a-f]{6}\b/g, (color) => shades[DRAWN_SHADES.indexOf(color)] ?? color);
}
