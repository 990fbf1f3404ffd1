import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import { createDealer, seededDealer } from '../../engine/dealer.ts';
import type { Round } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import { SeededRandom } from '../../engine/random.ts';
import { scenarioSeeds } from '../../engine/scenario-search.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, wholeNumber } from '../options.ts';

interface Options {
  seed?: number;
  count: number;
  mode: string;
  scenario?: string;
}

function* rounds(game: Game, { seed, mode, scenario }: Options): Generator<Round> {
  if (scenario === undefined) {
    const deal = seed === undefined ? createDealer(game) : seededDealer(game, seed);
    for (;;) yield deal(mode);
  }
  const random = new SeededRandom(0);
  const deal = createDealer(game, random);
  for (const found of scenarioSeeds(game, scenario, { from: seed, mode })) {
    if (found === undefined) continue;
    random.reseed(found);
    yield deal(mode);
  }
}

function* lines(game: Game, options: Options): Generator<string> {
  let left = options.count;
  for (const round of rounds(game, options)) {
    yield `${JSON.stringify(round)}\n`;
    if (--left === 0) return;
  }
}

export const roundsCommand = new Command('rounds')
  .description('print rounds with their events, one JSON object a line')
  .argument(...GAME_ARGUMENT)
  .option('--seed <n>', 'seed; without one, rounds are cryptographically random', wholeNumber(0))
  .option('--count <n>', 'how many', wholeNumber(1), 1)
  .option('--mode <name>', 'base or buy', 'base')
  .option('--scenario <name>', 'only rounds of this kind')
  .action((name: string, options: Options) =>
    pipeline(lines(readGame(findFolder(name)), options), process.stdout, { end: false }),
  );
