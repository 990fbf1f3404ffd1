import type { Game, GameMath } from '../../game.ts';
import { type GameFiles, plainText } from '../game-files.ts';
import { readTable } from '../read-strips.ts';
import { type Finding, inMath } from './finding.ts';

/** Parts of the math's files that load, and have no effect. */
export function* unreadFindings({ math }: Game, files: GameFiles): Generator<Finding> {
  yield* headerFindings(math, files);
  const { multipliers, freeSpins } = math.features ?? {};
  if (multipliers?.values.free && !freeSpins) {
    const cause =
      'is never drawn from, since the game has no free spins. Add features.freeSpins, or remove it';
    yield inMath('unread-field', ['features', 'multipliers', 'values', 'free'], cause);
  }
}

/** To follow the header would change the rounds and the hash of a game that is already in play. */
function* headerFindings(math: GameMath, files: GameFiles): Generator<Finding> {
  for (const set of ['base', 'free'] as const) {
    if (!math.reels[set]) continue;
    const file = `reels/${set}.csv` as const;
    const { misordered } = readTable(file, plainText(files, file), math);
    if (!misordered) continue;
    const names = misordered.names.map((name) => JSON.stringify(name.slice(0, 40)));
    yield {
      kind: 'misordered-header',
      file,
      path: [],
      place: `row ${misordered.row}`,
      cause: `the header lists ${names.join(', ')}, but columns are read from left to right, so ${names[0]} is played as the first reel. Put the columns in order, or correct the header`,
    };
  }
}
