import { pipeline } from 'node:stream/promises';
import { Command, InvalidArgumentError, Option } from 'commander';
import { runOnThisThread } from '../../analysis/blocks.ts';
import { findRound, type RoundFilter } from '../../analysis/find-round.ts';
import { dealFromStops } from '../../analysis/given-stops.ts';
import { createDealer, seededDealer } from '../../engine/dealer.ts';
import type { Round } from '../../engine/events.ts';
import type { Game } from '../../engine/game.ts';
import { checkMode } from '../../engine/modes.ts';
import { SeededRandom } from '../../engine/random.ts';
import { scenarioSeeds } from '../../engine/scenario-search.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, refuseThousands, wholeNumber } from '../options.ts';

interface Options {
  seed?: number;
  count: number;
  mode: string;
  scenario?: string;
  pays?: Pick<RoundFilter, 'least' | 'most'>;
  with?: string[];
  searchLimit?: number;
  stops?: number[];
}

function payRange(text: string): Options['pays'] {
  const [, least, most] = /^(\d+(?:\.\d+)?)-(\d+(?:\.\d+)?)?$/.exec(text) ?? [];
  if (!least) throw new InvalidArgumentError('Expected a range of bets such as 500-1000, 0.5-2 or 500-.');
  for (const end of [least, most ?? '']) refuseThousands(end);
  return { least: Number(least), most: most ? Number(most) : undefined };
}

async function* rounds(game: Game, options: Options): AsyncGenerator<Round> {
  const { seed, scenario, pays, stops } = options;
  const { mode } = checkMode(game.math, options.mode);
  const random = new SeededRandom(0);
  const deal = createDealer(game, random);
  const firstOf = (found: number): Round => {
    random.reseed(found);
    return deal(mode);
  };
  for (let next = seed ?? 0; stops; next++) yield dealFromStops(game, stops, next);
  for (let from = seed ?? 0; pays || options.with; from++) {
    const filter = { mode, ...pays, scenarios: [scenario ?? [], options.with ?? []].flat() };
    from = await findRound({ math: game.math, filter, from }, runOnThisThread, options.searchLimit);
    yield firstOf(from);
  }
  if (scenario !== undefined) {
    for (const found of scenarioSeeds(game, scenario, { from: seed, mode, limit: options.searchLimit })) {
      if (found !== undefined) yield firstOf(found);
    }
  }
  const any = seed === undefined ? createDealer(game) : seededDealer(game, seed);
  for (;;) yield any(mode);
}

async function* lines(game: Game, options: Options): AsyncGenerator<string> {
  let left = options.count;
  for await (const round of rounds(game, options)) {
    yield `${JSON.stringify(round)}\n`;
    if (--left === 0) return;
  }
}

export const roundsCommand = new Command('rounds')
  .description('print rounds with their events, one JSON object a line')
  .argument(...GAME_ARGUMENT)
  .option('--seed <n>', 'seed; without one, rounds are cryptographically random', wholeNumber(0))
  .option('--count <n>', 'how many', wholeNumber(1), 1)
  .option('--mode <name>', "base, buy, or a name under the game's modes", 'base')
  .option('--scenario <name>', 'only rounds of this kind')
  .option('--pays <range>', 'only rounds that pay this many bets, such as 500-1000', payRange)
  .option('--with <scenarios...>', 'only rounds that fit all these scenarios')
  .option('--search-limit <n>', 'rounds to search before giving up', wholeNumber(1))
  .addOption(
    new Option('--stops <list>', 'land the base reels on these stops, counted from 0, such as 3,14,15')
      .argParser((text) => text.split(',').map(wholeNumber(0)))
      .conflicts(['scenario', 'pays', 'with', 'mode']),
  )
  .action((name: string, options: Options) =>
    pipeline(lines(readGame(findFolder(name)), options), process.stdout, { end: false }),
  );
