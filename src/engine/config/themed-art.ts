import { PICTURE_ENDING } from './art-names.ts';
import { AMBIENT_SHAPES } from './motion-schema.ts';
import { sharedThemedArt } from './shared-art.ts';
import type { Theme } from './theme-schema.ts';
import type { Warning } from './warnings.ts';

/** Pictures that are shown only if the theme asks for them, where folder and theme disagree. `pictures` lead from `art`. */
export function themedArtWarnings(art: string, pictures: readonly string[], theme: Theme): Warning<string>[] {
  const stem = (path: string): string => path.replace(PICTURE_ENDING, '').toLowerCase();
  const layers = (theme.ambient ?? []).map(({ picture = 'glow' }) => `ambient/${picture}`);
  const asked = [...new Set([...layers, ...((theme.transition ?? 'glow') === 'glow' ? [] : ['transition'])])];
  const warning = (file: string, cause: string): Warning<string> => ({
    kind: 'unread-file',
    file,
    path: [],
    message: `${file}: ${cause}.`,
  });
  const unused = pictures.filter(
    (path) =>
      PICTURE_ENDING.test(path) &&
      /^(ambient\/[\w-]+|transition)$/.test(stem(path)) &&
      !asked.map(stem).includes(stem(path)),
  );
  // A folder with no art at all is for its math.
  const lacking = (pictures.length > 0 ? asked : []).filter(
    (name) =>
      ![...pictures, ...sharedThemedArt(theme, pictures)].map(stem).includes(stem(name)) &&
      !AMBIENT_SHAPES.some((shape) => name === `ambient/${shape}`),
  );
  return [
    ...unused.map((path) =>
      warning(art + path, 'is not read, since theme.yaml does not use it. See docs/motion.md'),
    ),
    ...lacking.map((name) =>
      warning('theme.yaml', `asks for the picture art/${name}, and the folder has none`),
    ),
  ];
}
