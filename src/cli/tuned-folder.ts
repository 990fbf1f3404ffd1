import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { withMath } from '../analysis/edits/math-files.ts';
import { textFiles } from '../engine/config/game-files.ts';
import type { GameMath } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { readGameFiles } from './game-folder.ts';

/** Makes the folder now, so that a path that cannot be used fails before the work and not after it. */
export function claimFolder(out: string, flag = '--out'): void {
  mkdirSync(out, { recursive: true });
  if (readdirSync(out).length > 0) {
    throw new GameError(`${out} is not empty, and nothing is overwritten. Give ${flag} a new folder.`);
  }
}

/** Writes a whole game folder: that of `source`, with the strips and buy cost of `math`. */
export function writeTunedFolder(source: string, out: string, math: GameMath): void {
  if (existsSync(join(source, 'art'))) cpSync(join(source, 'art'), join(out, 'art'), { recursive: true });
  const { 'figures.json': _stale, 'scenarios.json': _alsoStale, ...files } = textFiles(readGameFiles(source));
  mkdirSync(join(out, 'reels'));
  for (const [file, text] of Object.entries(withMath(files, math)))
    writeFileSync(join(out, file), text, { flag: 'wx' });
}
