import type { Palette } from './palette.ts';

// Plain art for a game folder that lacks its own, in the theme's colours.

const OUTLINE = '#140c1c';

/** The URL of an SVG picture with this markup inside it. */
export function standInSvg(width: number, height: number, body: string): string {
  return svgUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} ${height}" width="${width}" height="${height}">${body}</svg>`,
  );
}

export function svgUrl(markup: string): string {
  return `data:image/svg+xml,${encodeURIComponent(markup.toWellFormed())}`;
}

function shade(id: string, light: string, dark: string): string {
  return `<radialGradient id="${id}" cx=".35" cy=".25" r=".9"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`;
}

function lettering(words: string, x: number, y: number, size: number, width: number, fill: string): string {
  const escaped = words.replace(/\p{Cc}/gu, ' ').replace(/[<>&]/g, (char) => `&#${char.charCodeAt(0)};`);
  const fitted = Math.min(size, width / (words.length * 0.72));
  return `<text x="${x}" y="${y + fitted * 0.35}" font-family="sans-serif" font-weight="900" font-size="${fitted}" text-anchor="middle" fill="${fill}" stroke="${OUTLINE}" stroke-width="${fitted / 6}" stroke-linejoin="round" paint-order="stroke">${escaped}</text>`;
}

function plate({ accent, accentDark, panel }: Palette, box: string, band: number, fill = panel): string {
  return `${shade('a', accent, accentDark)}<rect ${box} fill="${fill}" stroke="${OUTLINE}" stroke-width="${band + 8}"/><rect ${box} fill="none" stroke="url(#a)" stroke-width="${band}"/>`;
}

function corners(sides: number, radius: number): [number, number][] {
  return Array.from({ length: sides }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / sides;
    return [Math.round(128 + radius * Math.sin(angle)), Math.round(128 - radius * Math.cos(angle))];
  });
}

/** A cut gem, whose colour and number of sides come from the id. `label` is empty where a value will be printed. */
export function standInSymbol(
  id: string,
  label: string,
  color: string | undefined,
  { accent, accentDark }: Palette,
): string {
  const hash = [...id].reduce((sum, char) => (sum * 31 + char.charCodeAt(0)) % 9973, 7);
  const body = color ?? `hsl(${(hash * 137) % 360} 85% 55%)`;
  const sides = [4, 5, 6, 8, 12][hash % 5] ?? 6;
  const [outer, inner] = [corners(sides, 104), corners(sides, 68)];
  const facets = outer.map((corner, index) => {
    const next = (index + 1) % sides;
    const light = Math.cos((2 * Math.PI * (index + 0.5)) / sides + Math.PI / 4);
    return `<polygon points="${[corner, outer[next], inner[next], inner[index]]}" fill="${light > 0 ? '#fff' : '#000'}" opacity="${Math.abs(light * 0.5).toFixed(2)}"/>`;
  });
  return standInSvg(
    256,
    256,
    `${shade('a', accent, accentDark)}${shade('b', '#fff8', '#0006')}<polygon points="${corners(sides, 116)}" fill="url(#a)" stroke="${OUTLINE}" stroke-width="7" stroke-linejoin="round"/><polygon points="${outer}" fill="${body}" stroke="${OUTLINE}" stroke-width="3"/>${facets.join('')}<polygon points="${inner}" fill="url(#b)"/>${label && lettering(label, 128, 128, 72, 170, '#fff')}`,
  );
}

function sky({ panel, glow }: Palette, width: number, height: number): string {
  return standInSvg(
    width,
    height,
    `<radialGradient id="a" r=".75"><stop stop-color="${glow}" stop-opacity=".55"/><stop offset="1" stop-color="${glow}" stop-opacity="0"/></radialGradient><rect width="100%" height="100%" fill="${panel}"/><rect width="100%" height="100%" fill="url(#a)"/>`,
  );
}

/** A disc with a rim in the theme's colours. */
export function standInDisc(palette: Palette, size: number, fill: string): string {
  const box = `x="${size * 0.12}" y="${size * 0.12}" width="${size * 0.76}" height="${size * 0.76}" rx="${size}"`;
  return standInSvg(size, size, plate(palette, box, size * 0.08, fill));
}

/** A medal in a colour of its own. An emblem that is not centred leaves room below it for a value. */
export function standInMedal(color: string, emblem: string, centred: boolean, palette: Palette): string {
  const face = plate(palette, 'x="24" y="24" width="208" height="208" rx="104"', 18, color);
  const shine = `${shade('b', '#fff5', '#0008')}<circle cx="128" cy="128" r="95" fill="url(#b)"/>`;
  return standInSvg(
    256,
    256,
    face + shine + (emblem && lettering(emblem, 128, centred ? 128 : 98, 110, 150, '#fff')),
  );
}

export const STAND_INS = {
  logo: (palette, title) => standInSvg(800, 400, lettering(title, 400, 200, 150, 760, palette.accent)),
  background: (palette) => sky(palette, 1920, 1080),
  frame: ({ accent, accentDark }) =>
    standInSvg(
      768,
      768,
      [OUTLINE, accentDark, accent, accentDark]
        .map(
          (color, layer) =>
            `<rect x="100" y="100" width="568" height="568" rx="36" fill="none" stroke="${color}" stroke-width="${[60, 50, 34, 10][layer]}"/>`,
        )
        .join(''),
    ),
  reel: ({ panel }) =>
    standInSvg(
      256,
      768,
      `<rect width="256" height="768" fill="${panel}"/><path d="M0 0v768M256 0v768" stroke="#fff2" stroke-width="4"/>`,
    ),
  plaque: (palette) =>
    standInSvg(512, 160, plate(palette, 'x="24" y="18" width="464" height="124" rx="62"', 12)),
  banner: (palette) =>
    standInSvg(1024, 640, plate(palette, 'x="110" y="110" width="804" height="450" rx="70"', 24)),
  crest: (palette) => standInDisc(palette, 384, palette.panel),
  shower: (palette) => standInDisc(palette, 128, palette.accent),
  particle: ({ accent }) => standInSvg(64, 64, `<path d="M32 2 42 32 32 62 22 32z" fill="${accent}"/>`),
} satisfies Record<string, (palette: Palette, title: string) => string>;
