import type { Command } from 'commander';
import type { BlockRunner } from '../analysis/blocks.ts';
import { measureFigures } from '../analysis/measure.ts';
import { findRareSeeds } from '../analysis/rare-seeds.ts';
import type { RECORD_FILES } from '../engine/config/game-files.ts';
import type { FiguresFile, SeedsFile } from '../engine/config/records-schema.ts';
import type { Game } from '../engine/game.ts';
import { recordText } from '../report/record-text.ts';
import { precisionOption, seedOption, wholeNumber, workersOption } from './options.ts';
import { progressBar } from './progress.ts';
import { printRows, statisticRows } from './report.ts';

export interface RecordOptions {
  seed: number;
  precision: number;
  buyPrecision: number;
  searchLimit: number;
  workers: number;
  json?: boolean;
}

export interface Records extends Pick<FiguresFile, 'mathHash' | 'modes'>, Pick<SeedsFile, 'seeds'> {
  game: string;
  /** Scenarios that the search gave up on. */
  missing: string[];
}

export function withRecordOptions(
  command: Command,
  {
    precision = precisionOption('--precision', 'base mode and each ante', 0.05),
    searchLimit = 100_000_000,
  } = {},
): Command {
  return command
    .addOption(seedOption())
    .addOption(precision)
    .addOption(precisionOption('--buy-precision', 'each buy', 0.15))
    .option(
      '--search-limit <n>',
      'rounds to search before giving up on a scenario',
      wholeNumber(1),
      searchLimit,
    )
    .addOption(workersOption())
    .option('--json', 'print one JSON object');
}

/** Measures a game. `files` are the texts of its `scenarios.json` and `figures.json`. */
export async function makeRecords(
  game: Game,
  options: RecordOptions,
  run: BlockRunner,
): Promise<{ records: Records; files: Record<(typeof RECORD_FILES)[number], string> }> {
  const measuring = { seed: options.seed, precision: { base: options.precision, buy: options.buyPrecision } };
  const figures = await measureFigures(game, measuring, run, (mode) => progressBar(`Measuring ${mode}`));
  const { file, missing } = findRareSeeds({ ...game, figures: figures.modes }, options.searchLimit, (name) =>
    console.error(`Searching for ${name}`),
  );
  return {
    records: { game: game.id, mathHash: game.mathHash, modes: figures.modes, seeds: file.seeds, missing },
    files: { 'scenarios.json': recordText(file), 'figures.json': recordText(figures) },
  };
}

export function printRecords({ game, mathHash, modes, seeds, missing }: Records): void {
  for (const [mode, figures] of Object.entries(modes)) {
    const method =
      figures.method === 'exact'
        ? 'exact'
        : `${figures.standardError === 0 ? 'exact RTP, the rest ' : ''}simulated with seed ${figures.seed}`;
    printRows([['Game', `${game}, ${mode} mode, ${method}`], ...statisticRows(figures)]);
    console.log();
  }
  const rows: [string, string][] = [['Seeds for', Object.keys(seeds).join(', ') || 'no scenario']];
  if (missing.length > 0) rows.push(['Not found', missing.join(', ')]);
  printRows([...rows, ['Math hash', mathHash]]);
}
