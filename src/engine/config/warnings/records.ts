import type { Game } from '../../game.ts';
import { modesOf } from '../../modes.ts';
import { scenariosOf } from '../../scenarios.ts';
import { type GameFiles, plainText } from '../game-files.ts';
import { readOptional } from '../load-game.ts';
import { parseYaml } from '../read-yaml.ts';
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
    } else {
      const written: unknown = parseYaml(plainText(files, file)).toJS({ maxAliasCount: -1 });
      for (const path of droppedKeys(written, record)) {
        yield { kind: 'unread-field', file, path, cause: `is an unknown field, and is not read. ${REMEDY}` };
      }
    }
  }
  const scenarios = scenariosOf(math);
  for (const name of Object.keys(seeds?.mathHash === mathHash ? seeds.seeds : {})) {
    if (scenarios.has(name)) continue;
    const cause = `is no scenario of this game, which has ${[...scenarios.keys()].join(', ')}`;
    yield { kind: 'unread-field', file: 'scenarios.json', path: ['seeds', name], cause };
  }
  if (figures?.mathHash !== mathHash) return;
  const modes = modesOf(math).map(({ mode }) => mode);
  for (const mode of Object.keys(figures.modes).filter((each) => !modes.includes(each))) {
    const cause = `is an unknown field, and is not read. ${REMEDY}`;
    yield { kind: 'unread-field', file: 'figures.json', path: ['modes', mode], cause };
  }
  for (const mode of modes) {
    if (Object.hasOwn(figures.modes, mode)) continue;
    const cause = `is missing, so ${LOSS['figures.json']}. ${REMEDY}`;
    yield { kind: 'missing-record', file: 'figures.json', path: ['modes', mode], cause };
  }
}

function* droppedKeys(written: unknown, read: unknown, path: string[] = []): Generator<string[]> {
  if (!written || !read || typeof written !== 'object' || typeof read !== 'object') return;
  const kept = new Map(Object.entries(read));
  for (const [key, value] of Object.entries(written)) {
    if (kept.has(key)) yield* droppedKeys(value, kept.get(key), [...path, key]);
    else yield [...path, key];
  }
}
