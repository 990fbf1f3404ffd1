import { readFileSync } from 'node:fs';
import { decompress } from 'fzstd';
import { diskFiles, readConfigFile } from '../../src/cli/stake/disk-files.ts';
import { openPublishFolder } from '../../src/stake/publish/publish-folder.ts';
import { SAMPLES } from './samples.ts';

/** By math-sdk's sample game, each mode's cost. */
export const SDK_GAMES = {
  lines: { base: 1, bonus: 100 },
  scatter: { base: 1, bonus: 200 },
  'published scatter': { base: 1, bonus: 200 },
  ways: { base: 1, bonus: 100 },
  cluster: { base: 1, bonus: 200 },
  expwilds: { base: 1, bonus: 200, superspin: 50 },
};

/** Of these two games there are chosen books, unpacked and with no index. */
const isLoose = (game) => game === 'lines' || game === 'scatter';
const idOf = (game) => `0_0_${game.split(' ').at(-1)}`;
const folderOf = (game) => `${SAMPLES}/stake/${isLoose(game) ? '' : 'publish_'}${idOf(game)}`;
const booksName = (game, mode) => `books_${mode}.jsonl${isLoose(game) ? '' : '.zst'}`;

export const configFile = (game) => `${SAMPLES}/stake/${idOf(game)}/config_fe_${idOf(game)}.json`;
export const booksFile = (game, mode) => `${folderOf(game)}/${booksName(game, mode)}`;

export function booksOf(game, mode) {
  const bytes = readFileSync(booksFile(game, mode));
  const text = Buffer.from(isLoose(game) ? bytes : decompress(bytes)).toString();
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

const surveys = new Map();

/** The config that a game's publish folder gives, with its `config_fe` or with none. */
export function surveyedConfig(game, hasConfig = true) {
  const key = `${game} ${hasConfig}`;
  if (!surveys.has(key)) surveys.set(key, survey(game, hasConfig));
  return surveys.get(key);
}

async function survey(game, hasConfig) {
  const disk = diskFiles(folderOf(game));
  const modes = Object.entries(SDK_GAMES[game]).map(([name, cost]) => ({
    name,
    cost,
    events: booksName(game, name),
    weights: `lookUpTable_${name}_0.csv`,
  }));
  const files = {
    ...disk,
    sizes: new Map([['index.json', 0], ...disk.sizes].filter(([file]) => !file.startsWith('config_fe'))),
    text: async (file) =>
      file === 'index.json' && isLoose(game) ? JSON.stringify({ modes }) : disk.text(file),
  };
  return (await openPublishFolder(files, hasConfig ? readConfigFile(configFile(game)) : undefined)).config;
}
