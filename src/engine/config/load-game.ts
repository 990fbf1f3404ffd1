import type { z } from 'zod';
import type { Game, GameMath } from '../game.ts';
import { GameError } from '../game-error.ts';
import { refuseEndlessFreeSpins } from './endless.ts';
import { hashFiles, hashMath } from './hashes.ts';
import { LIMITS } from './limits.ts';
import { mathFaults } from './math-checks.ts';
import { mathSchema } from './math-schema.ts';
import { readStrips } from './read-strips.ts';
import { readYaml } from './read-yaml.ts';
import { figuresSchema, seedsSchema } from './records-schema.ts';
import { themeSchema } from './theme-schema.ts';

/** The files of a game folder that the engine reads. The first two must exist. */
export const GAME_FILES = [
  'math.yaml',
  'reels/base.csv',
  'reels/free.csv',
  'theme.yaml',
  'figures.json',
  'scenarios.json',
] as const;

export type GameFile = (typeof GAME_FILES)[number];
export type GameFiles = Partial<Record<GameFile, Uint8Array | string>>;

/** Checks a game folder's files and returns the game. Throws a `GameError` that names the file, place and cause. */
export function loadGame(id: string, files: GameFiles): Game {
  const required = (file: GameFile): string => plainWhitespace(decode(file, files[file]));

  const mathFile = readYaml('math.yaml', required('math.yaml'), mathSchema, mathFaults);
  const hasFreeStrips = mathFile.features?.freeSpins !== undefined && files['reels/free.csv'] !== undefined;
  const math: GameMath = {
    ...mathFile,
    reels: {
      base: readStrips('reels/base.csv', required('reels/base.csv'), mathFile),
      ...(hasFreeStrips && { free: readStrips('reels/free.csv', required('reels/free.csv'), mathFile) }),
    },
  };
  refuseEndlessFreeSpins(math);

  const mathHash = hashMath(math);
  const hashed = [files['math.yaml'], files['reels/base.csv'], hasFreeStrips ? files['reels/free.csv'] : ''];
  const figures = readOptional(files, 'figures.json', figuresSchema);
  const scenarios = readOptional(files, 'scenarios.json', seedsSchema);
  return {
    id,
    math,
    mathHash,
    fileHash: hashFiles(hashed.map((content) => toBytes(content ?? ''))),
    theme: readOptional(files, 'theme.yaml', themeSchema) ?? { format: 1 },
    figures: figures?.mathHash === mathHash ? figures.modes : {},
    seeds: scenarios?.mathHash === mathHash ? scenarios.seeds : {},
  };
}

export function readOptional<Value>(
  files: GameFiles,
  file: GameFile,
  schema: z.ZodType<Value>,
): Value | undefined {
  const content = files[file];
  return content === undefined ? undefined : readYaml(file, plainWhitespace(decode(file, content)), schema);
}

export function refuseLargeFile(file: string, size: number): void {
  if (size > LIMITS.fileBytes) {
    throw new GameError(`${file}: is ${size} bytes, over the limit of ${LIMITS.fileBytes}.`);
  }
}

function toBytes(content: Uint8Array | string): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}

/** A file edited on two systems mixes line ends, and text pasted from a page brings no-break spaces. */
function plainWhitespace(text: string): string {
  return text.replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
}

function decode(file: GameFile, content: Uint8Array | string | undefined): string {
  if (content === undefined) throw new GameError(`${file}: is missing from the game folder.`);
  refuseLargeFile(file, content.length);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(toBytes(content));
  } catch {
    throw new GameError(
      `${file}: is not UTF-8 text. Save it again as UTF-8 (in a spreadsheet, "CSV UTF-8").`,
    );
  }
}
