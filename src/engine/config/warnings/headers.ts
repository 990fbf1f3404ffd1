import type { GameMath } from '../../game.ts';
import { type GameFiles, plainText, stripFile } from '../game-files.ts';
import { readTable } from '../read-strips.ts';
import type { Finding } from './finding.ts';

/** A header that lists the reels out of order. To follow the header would change the rounds and the hash of a game that is already in play. */
export function* headerFindings(math: GameMath, files: GameFiles): Generator<Finding> {
  for (const set of Object.keys(math.reels)) {
    const file = stripFile(set);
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
