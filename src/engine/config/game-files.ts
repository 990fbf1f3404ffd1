import { isAlias, isMap, isScalar } from 'yaml';
import { GameError } from '../game-error.ts';
import { reelSetName } from './fields.ts';
import { LIMITS } from './limits.ts';
import { registeredMechanics } from './mechanic.ts';
import { parseYaml } from './read-yaml.ts';

/** The files that `measure` writes. */
export const RECORD_FILES = ['figures.json', 'scenarios.json'] as const;

export type StripFile = `reels/${string}.csv`;
export type GameFile = 'math.yaml' | StripFile | 'theme.yaml' | (typeof RECORD_FILES)[number];
export type GameFiles = Partial<Record<GameFile, Uint8Array | string>>;
export type TextFiles = Partial<Record<GameFile, string>>;

export const USE_IMPORT = '"reelwright import" makes a game folder from workbooks and "Unicode text"';

export function stripFile(set: string): StripFile {
  return `reels/${set}.csv`;
}

/** The files of a game folder that the engine reads, with those of these further reel sets. The first two must exist. */
export function gameFiles(moreSets: readonly string[] = []): GameFile[] {
  const sets = new Set([
    'base',
    ...registeredMechanics().flatMap(({ reelSet }) => reelSet ?? []),
    ...moreSets,
  ]);
  return ['math.yaml', ...[...sets].map(stripFile), 'theme.yaml', ...RECORD_FILES];
}

/**
 * The files that the engine reads of a game with this `math.yaml`, its modes' strips among them. The text need not be valid.
 *
 * @example gameFilesFor(readFileSync('my-game/math.yaml'))
 */
export function gameFilesFor(math: Uint8Array | string = ''): GameFile[] {
  const text = typeof math === 'string' ? math : new TextDecoder().decode(math);
  if (text.length > LIMITS.yamlBytes || !text.includes('modes')) return gameFiles();
  const document = parseYaml(plainText({ 'math.yaml': text }, 'math.yaml'));
  const resolved = (node: unknown): unknown => (isAlias(node) ? node.resolve(document) : node);
  const modes = resolved(document.get('modes'));
  const sets = (isMap(modes) ? modes.items : []).slice(0, LIMITS.modes).flatMap(({ value }) => {
    const mode = resolved(value);
    const set = isMap(mode) && resolved(mode.get('reels', true));
    return reelSetName.safeParse(isScalar(set) && set.value).data ?? [];
  });
  return gameFiles(sets);
}

/** The usual files, and any further strips that are among these. */
export function gameFilesAmong(files: GameFiles): GameFile[] {
  return gameFiles(Object.keys(files).flatMap((file) => /^reels\/([\w-]+)\.csv$/.exec(file)?.[1] ?? []));
}

export function refuseLargeFile(file: string, size: number): void {
  if (size > LIMITS.fileBytes) {
    throw new GameError(`${file}: is ${size} bytes, over the limit of ${LIMITS.fileBytes}.`);
  }
}

/** Keeps a byte order mark and line ends, so that the text has the file's own hash. */
function decode(file: GameFile, content: Uint8Array | string): string {
  refuseLargeFile(file, content.length);
  if (typeof content === 'string') return content;
  try {
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(content);
  } catch {
    const remedy = file.startsWith('reels/') ? ` ${USE_IMPORT}.` : '';
    throw new GameError(
      `${file}: is not UTF-8 text. Save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").${remedy}`,
    );
  }
}

export function textFiles(files: GameFiles): TextFiles {
  return Object.fromEntries(
    gameFilesAmong(files).flatMap((file) =>
      files[file] === undefined ? [] : [[file, decode(file, files[file])]],
    ),
  );
}

/** A file edited on two systems mixes line ends, and text pasted from a page brings no-break spaces. */
export function plainText(files: GameFiles, file: GameFile): string {
  const content = files[file];
  if (content === undefined) throw new GameError(`${file}: is missing from the game folder.`);
  return decode(file, content)
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replaceAll('\u00a0', ' ');
}
