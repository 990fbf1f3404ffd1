import type { z } from 'zod';
import type { Game, GameMath, Strips } from '../game.ts';
import { GameError } from '../game-error.ts';
import { modesOf } from '../modes.ts';
import { type GameFile, type GameFiles, plainText, stripFile } from './game-files.ts';
import { hashFiles, hashMath } from './hashes.ts';
import { mathFaults } from './math-checks.ts';
import { type MathFile, mathSchema, pluginHint } from './math-schema.ts';
import { reelSetsOf } from './mechanic.ts';
import { checkStrips } from './mode-checks.ts';
import { readStrips } from './read-strips.ts';
import { readYaml } from './read-yaml.ts';
import { figuresSchema, seedsSchema } from './records-schema.ts';
import { themeSchema } from './theme-schema.ts';

/** Checks a game folder's files and returns the game. Throws a `GameError` that names the file, place and cause. */
export function loadGame(id: string, files: GameFiles): Game {
  const required = (file: GameFile): string => plainText(files, file);

  const mathFile: MathFile = readYaml(
    'math.yaml',
    required('math.yaml'),
    mathSchema(),
    mathFaults,
    pluginHint,
  );
  const stripsOf = (set: string): Strips => readStrips(stripFile(set), required(stripFile(set)), mathFile);
  for (const { mode, reels } of modesOf(mathFile)) {
    if (reels === undefined || reels === 'base' || files[stripFile(reels)] !== undefined) continue;
    throw new GameError(
      `${stripFile(reels)}: is missing from the game folder, and the mode "${mode}" plays it. Add it, perhaps as a copy of ${stripFile('base')}.`,
    );
  }
  const others = reelSetsOf(mathFile).filter((set) => set !== 'base' && files[stripFile(set)] !== undefined);
  const math: GameMath = {
    ...mathFile,
    reels: { base: stripsOf('base'), ...Object.fromEntries(others.map((set) => [set, stripsOf(set)])) },
  };
  checkStrips(math);

  const mathHash = hashMath(math);
  const hashed = [files['math.yaml'], ...Object.keys(math.reels).map((set) => files[stripFile(set)])];
  const figures = readRecord(files, 'figures.json', figuresSchema);
  const scenarios = readRecord(files, 'scenarios.json', seedsSchema);
  return {
    id,
    math,
    mathHash,
    fileHash: hashFiles(hashed.map((content) => toBytes(content ?? ''))),
    theme: readOptional(files, 'theme.yaml', themeSchema()) ?? { format: 1 },
    figures: figures?.mathHash === mathHash ? figures.modes : {},
    seeds: scenarios?.mathHash === mathHash ? scenarios.seeds : {},
  };
}

export function readOptional<Value>(
  files: GameFiles,
  file: GameFile,
  schema: z.ZodType<Value>,
): Value | undefined {
  return files[file] === undefined ? undefined : readYaml(file, plainText(files, file), schema);
}

function readRecord<Value>(files: GameFiles, file: GameFile, schema: z.ZodType<Value>): Value | undefined {
  try {
    return readOptional(files, file, schema);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(`${error.message} "reelwright measure" writes this file afresh.`);
  }
}

function toBytes(content: Uint8Array | string): Uint8Array {
  return typeof content === 'string' ? new TextEncoder().encode(content) : content;
}
