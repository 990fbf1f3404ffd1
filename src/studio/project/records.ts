import type { TextFiles } from '../../engine/config/game-files.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import type { Game } from '../../engine/game.ts';
import { recordText } from '../../report/record-text.ts';
import { without } from './project.ts';

/** The files with only such records as are of their own math. `game` is made from them, if they load. */
export function withOwnRecords(files: TextFiles, game: Game | undefined, exact?: Figures): TextFiles {
  const own = without(files, [
    ...(Object.keys(game?.figures ?? {}).length > 0 ? [] : (['figures.json'] as const)),
    ...(Object.keys(game?.seeds ?? {}).length > 0 ? [] : (['scenarios.json'] as const)),
  ]);
  if (!game || !exact) return own;
  const modes = { ...game.figures, base: exact };
  return { ...own, 'figures.json': recordText({ format: 1, mathHash: game.mathHash, modes }) };
}
