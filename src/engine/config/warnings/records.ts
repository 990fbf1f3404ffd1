import type { Game } from '../../game.ts';
import { modeCosts } from '../../round.ts';
import type { GameFiles } from '../game-files.ts';
import { readOptional } from '../load-game.ts';
import { figuresSchema, seedsSchema } from '../records-schema.ts';
import type { Finding } from './finding.ts';

const REMEDY = 'Run "reelwright measure" on this game';
const LOSS = {
  'figures.json': 'the help says that the RTP is not measured',
  'scenarios.json': 'rare scenarios must be searched for',
};

/** A loaded game has already dropped its stale records, so these are read from the files. */
export function* recordFindings({ math, mathHash }: Game, files: GameFiles): Generator<Finding> {
  const figures = readOptional(files, 'figures.json', figuresSchema);
  const seeds = readOptional(files, 'scenarios.json', seedsSchema);
  for (const [file, record] of [
    ['figures.json', figures],
    ['scenarios.json', seeds],
  ] as const) {
    const ending = `so ${LOSS[file]}. ${REMEDY}`;
    if (!record) {
      yield { kind: 'missing-record', file, path: [], cause: `is missing, ${ending}` };
    } else if (record.mathHash !== mathHash) {
      yield { kind: 'stale-record', file, path: ['mathHash'], cause: `was made for other math, ${ending}` };
    }
  }
  if (figures?.mathHash !== mathHash) return;
  for (const mode of Object.keys(modeCosts(math))) {
    if (Object.hasOwn(figures.modes, mode)) continue;
    const cause = `is missing, so ${LOSS['figures.json']}. ${REMEDY}`;
    yield { kind: 'missing-record', file: 'figures.json', path: ['modes', mode], cause };
  }
}
