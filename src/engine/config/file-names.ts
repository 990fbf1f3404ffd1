import { artName, artNames, PICTURE_ENDING } from './art-names.ts';
import { type GameFile, gameFiles, stripFile, USE_IMPORT } from './game-files.ts';
import type { MathFile } from './math-schema.ts';
import { type Mechanic, reelSetsOf, registeredMechanics } from './mechanic.ts';
import type { Theme } from './theme-schema.ts';
import { themedArtWarnings } from './themed-art.ts';
import type { Warning } from './warnings.ts';

/** Hidden files, what file managers and open spreadsheets leave behind, and notes for people. */
const NOT_MEANT_FOR_US =
  /(^|\/)(\.|~\$|__MACOSX\/|(thumbs\.db|desktop\.ini|(readme|licen[sc]e|notes)(\.txt)?)$)|\.md$/i;

/** Which of our files a path was meant to be: the one whose name it starts with, or else a reel set if it is in `reels`. */
function likeness(path: string): GameFile | undefined {
  const name = path.slice(path.lastIndexOf('/') + 1).toLowerCase();
  const stem = (file: string): string => file.replace(/^reels\/|s?\.\w+$/g, '');
  const optionalSet = gameFiles().filter((file) => file.startsWith('reels/'))[1];
  return (
    gameFiles().find((file) => name.startsWith(stem(file))) ??
    (/^reels\//i.test(path) ? optionalSet : undefined)
  );
}

/** Of the names in one folder, the one that is read as `name`: itself, or else the first in another letter case. */
export function spellingOf(name: string, names: readonly string[]): string {
  return names.includes(name)
    ? name
    : ([...names].sort().find((each) => each.toLowerCase() === name.toLowerCase()) ?? name);
}

/** Where `file` is read from, among all the paths of a folder. */
function pathOf(file: string, paths: readonly string[]): string {
  return file.split('/').reduce((parent, name, depth) => {
    const start = parent && `${parent}/`;
    const names = paths.filter((path) => path.startsWith(start)).map((path) => path.split('/')[depth] ?? '');
    return start + spellingOf(name, names);
  }, '');
}

/**
 * Names everything in a game folder that is not read, with the cause. `paths` lead from the folder, with `/` between
 * names; one that ends in `/` stands for a whole folder. Without `math`, as for a game that does not load, the names
 * of pictures are not checked, and `wanted` are the files that its `math.yaml` asks for.
 *
 * @example fileNameWarnings(['math.yaml', 'reels/base.csv', 'theme.yml'], game.math)
 */
export function fileNameWarnings(
  paths: readonly string[],
  math?: MathFile,
  theme?: Theme,
  wanted: readonly GameFile[] = gameFiles(),
): Warning<string>[] {
  const meant = paths.filter((path) => !NOT_MEANT_FOR_US.test(path)).sort();
  const read = new Map(
    (math ? gameFiles(reelSetsOf(math)) : wanted).map((file) => [file, pathOf(file, meant)]),
  );
  for (const [file, path] of read) if (!meant.includes(path)) read.delete(file);
  const art = `${pathOf('art', meant)}/`;
  const pictures = meant.filter((path) => path.startsWith(art)).map((path) => path.slice(art.length));
  const others = meant.filter((path) => !path.startsWith(art)).map(ownFolderOrFile);
  const causes = [
    ...[...new Set(others)].map((path) => [path, whyUnread(path, read, art, math)] as const),
    ...[...unreadPictures(pictures, math)].map(([path, cause]) => [art + path, cause] as const),
  ];
  const unread = causes.flatMap(([file, cause]): Warning<string>[] =>
    cause ? [{ kind: 'unread-file', file, path: [], message: `${file}: is not read${cause}.` }] : [],
  );
  return theme ? [...unread, ...themedArtWarnings(art, pictures, theme)] : unread;
}

/** A folder that is none of ours is named once, whatever it holds. */
function ownFolderOrFile(path: string): string {
  return path.replace(/^(?!reels\/)([^/]+\/).+/i, '$1');
}

function whyUnread(
  path: string,
  read: ReadonlyMap<GameFile, string>,
  art: string,
  math: MathFile | undefined,
): string | undefined {
  const playerOf = (file: string): Mechanic | undefined =>
    registeredMechanics().find(({ reelSet }) => reelSet !== undefined && stripFile(reelSet) === file);
  const isWanted = (file: GameFile): boolean =>
    !math || !playerOf(file) || reelSetsOf(math).some((set) => stripFile(set) === file);
  const unwanted = [...read].find(([file, at]) => at === path && !isWanted(file));
  const owner = unwanted && playerOf(unwanted[0]);
  if (owner) {
    return `, since math.yaml has no ${owner.title.toLowerCase()}. Add features.${owner.name}, or remove the file`;
  }
  if ([...read.values()].includes(path)) return undefined;
  const twin = [...read.values(), art].find((each) => each.toLowerCase() === path.toLowerCase());
  if (twin) return `, since ${twin} is. Keep one of the two`;
  if (PICTURE_ENDING.test(path)) return '. Pictures belong in art/';
  if (/\.xls[xm]?$|^reels\/.*\.(txt|tsv)$/i.test(path)) return `, since strips are CSV files. ${USE_IMPORT}`;
  const set = /^reels\/([\w-]+)\.csv$/i.exec(path)?.[1];
  if (set && math?.modes) {
    return `, since no mode has "reels: ${set}". Name it in a mode, rename it, or move it out of the folder`;
  }
  const like = likeness(path);
  if (like && !read.has(like) && isWanted(like)) {
    const player = math && playerOf(like);
    const effect = player ? `, so ${player.title.toLowerCase()} use the base strips` : '';
    return `${effect}. If it is meant to be ${like}, save it under that name`;
  }
  return `. A game is made of ${gameFiles().join(', ')} and art/. Rename it, or move it out of the folder`;
}

function* unreadPictures(paths: readonly string[], math: MathFile | undefined): Generator<[string, string]> {
  const stem = (path: string): string => path.replace(PICTURE_ENDING, '');
  const pictures = paths.filter((path) => PICTURE_ENDING.test(path));
  // As on the page: the exact name comes first, and of two that are equally exact, the later one.
  const exact = new Map(pictures.map((path) => [stem(path), path]));
  const anyCase = new Map(pictures.map((path) => [stem(path).toLowerCase(), path]));
  for (const path of paths) {
    if (!PICTURE_ENDING.test(path)) {
      yield [path, '. A picture is an .svg or a .png file. Save it as one, or move it out of the folder'];
    } else if (math) {
      const name = artName(stem(path), math);
      const shown = name && (exact.get(name) ?? anyCase.get(name.toLowerCase()));
      if (!shown) yield [path, whyUnknown(stem(path), math)];
      else if (shown !== path)
        yield [path, `, since art/${shown} is shown in its place. Keep one of the two`];
    }
  }
}

function whyUnknown(name: string, math: MathFile): string {
  const last = name.slice(name.lastIndexOf('/') + 1);
  const folders = artNames(math).map((each) => each.slice(0, each.indexOf('/') + 1));
  const moved = [...new Set(['', 'symbols/', ...folders])]
    .map((folder) => artName(folder + last, math))
    .find(Boolean);
  if (moved) return `. Move it, so that it is art/${moved}`;
  const ids = Object.keys(math.symbols).join(', ');
  return /^symbols\//i.test(name)
    ? `. A symbol's picture is named by its id (${ids}), and only one that carries a value has more, as ID-10`
    : ', since no picture of this game has that name. See "Art" in docs/game-folder.md for the names';
}
