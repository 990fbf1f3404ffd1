import type { AmbientLayer } from '../../engine/config/motion-schema.ts';
import type { Skin } from '../../engine/site.ts';
import { paletteOf } from '../palette.ts';
import { svgUrl } from '../stand-ins.ts';
import { recolored } from './shades.ts';
import { hasPicture, withPictures, withSharedSymbols } from './symbols.ts';
import { withTitle } from './title.ts';

// The scenery is bundled as text, since each game shows it in its own colours.
const FOLDER = '../../../assets/art/';
const SCENERY = import.meta.glob<string>(
  ['../../../assets/art/*.svg', '../../../assets/art/{ambient,banners}/*.svg'],
  { query: '?raw', import: 'default', eager: true },
);

const COINS = import.meta.glob<string>('../../../assets/art/coins/*.svg', {
  query: '?url',
  import: 'default',
  eager: true,
});

/** What moves in the shared backgrounds. */
// biome-ignore format: a table
const ambientIn = (glow: string): AmbientLayer[] => [
  { motion: 'twinkle', picture: 'sparkle', light: true, size: 3.5, period: 3.4, count: 4, landscape: [[10, 32, 16, 22], [90, 28, 16, 22]], portrait: [[50, 17, 56, 18]] },
  { motion: 'pulse', color: glow, light: true, opacity: 0.5, size: 36, period: 3.6, landscape: [[5.7, 68], [94.3, 68]], portrait: [[15.7, 74], [84.3, 74]] },
  { motion: 'twinkle', picture: 'sparkle', color: '#fff2c0', light: true, size: 6, period: 2.2, count: 2, landscape: [[6, 72, 10, 22], [94, 72, 10, 22]], portrait: [[16, 77, 22, 14], [84, 77, 22, 14]] },
  { motion: 'sway', picture: 'lantern', size: 30, period: 4.6, landscape: [[84, 0]] },
  { motion: 'rise', color: glow, light: true, opacity: 0.7, size: 2.4, period: 12, count: 14, when: 'base' },
  { motion: 'twinkle', picture: 'rays', color: '#ffe488', light: true, size: 20, period: 2.6, when: 'feature', landscape: [[10, 34, 12, 16], [90, 32, 12, 16]], portrait: [[50, 16, 50, 12]] },
  { motion: 'fall', picture: 'sparkle', color: '#ffd166', light: true, size: 2.6, period: 7, count: 22, when: 'feature' },
];

/** The skin with the shared art in place of all that its folder lacks. */
export function withSharedArt(skin: Skin): Skin {
  const palette = paletteOf(skin.theme);
  const lacks = (name: string): boolean => !hasPicture(skin, name);
  const theme: Skin['theme'] = {
    ...(lacks('logo') && { font: 'classical' }),
    ...(lacks('background') && { transition: 'doors', ambient: ambientIn(palette.glow) }),
    ...skin.theme,
  };
  // Pictures that belong together are never mixed with a game's own.
  const fits = (path: string): boolean => {
    if (path.startsWith('transition')) return lacks('background') && theme.transition === 'doors';
    if (/^(background|ambient)/.test(path)) return lacks('background');
    return !path.startsWith('banners/') || lacks('banner');
  };
  const pictures = Object.entries(SCENERY).flatMap(([file, drawn]) => {
    const path = file.slice(FOLDER.length);
    const markup = path === 'logo.svg' ? withTitle(drawn, theme.title ?? skin.id) : drawn;
    return markup && fits(path) ? [[path, svgUrl(recolored(markup, palette))] as const] : [];
  });
  const coins = Object.entries(COINS).map(([file, url]) => [file.slice(FOLDER.length), url] as const);
  return withSharedSymbols(withPictures({ ...skin, theme }, [...pictures, ...coins]));
}
