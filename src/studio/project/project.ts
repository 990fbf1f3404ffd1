import type { TextFiles } from '../../engine/config/game-files.ts';
import { loadGame } from '../../engine/config/load-game.ts';
import { type Warning, warningsOf } from '../../engine/config/warnings.ts';
import type { Game } from '../../engine/game.ts';
import { GameError } from '../../engine/game-error.ts';

/** A game folder in the page. */
export interface Project {
  id: string;
  files: TextFiles;
  /** From a path below `art` to its URL. An imported picture is a data URL, which has no access to this origin. */
  art: Record<string, string>;
}

/** One message of an invalid folder, and where it points. */
export interface Fault {
  message: string;
  file: string;
  /** From 1: a line of YAML, or a row of a strip file. */
  line?: number;
  /** The keys that lead to the value, joined with points. */
  field?: string;
  /** From 1. */
  reel?: number;
}

export type Checked = { game: Game; warnings: Warning[] } | { faults: Fault[] };

const PLACE = /^([^\s:,]+)(?: (?:line|row) (\d+))?(?:, reel (\d+)|, (.*?))?: /;

function faultOf(message: string): Fault {
  const [, file = '', line, reel, field] = PLACE.exec(message) ?? [];
  return { message, file, field, ...(line && { line: Number(line) }), ...(reel && { reel: Number(reel) }) };
}

export function check(id: string, files: TextFiles): Checked {
  try {
    const game = loadGame(id, files);
    return { game, warnings: warningsOf(game, files) };
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    return { faults: error.message.split('\n').map(faultOf) };
  }
}

export function sameFiles(a: TextFiles, b: TextFiles): boolean {
  const theirs = new Map(Object.entries(b));
  return (
    Object.keys(a).length === theirs.size &&
    Object.entries(a).every(([file, text]) => theirs.get(file) === text)
  );
}
