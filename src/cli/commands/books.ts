import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Command } from 'commander';
import type { Round } from '../../engine/events.ts';
import { GameError } from '../../engine/game-error.ts';
import { messageOf } from '../../engine/message-of.ts';
import { toAmount } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { BOOK_UNIT } from '../../stake/book-unit.ts';
import { capOf, ourMode } from '../../stake/modes.ts';
import { type Book, linesOf, readBook } from '../../stake/publish/books.ts';
import { translate } from '../../stake/translate.ts';
import { readConfigFile } from '../stake/disk-files.ts';

/** A book that cannot be presented is named, and printed as a round that only pays. */
function roundOf({ id, events, payoutMultiplier: payout }: Book, config: PublicConfig, mode: string): Round {
  try {
    return translate(events, config, mode, payout).round;
  } catch (error) {
    console.error(`Book ${id}: ${messageOf(error)}`);
    process.exitCode = 1;
    const capped = payout >= toAmount(capOf(config, mode), BOOK_UNIT);
    return {
      game: config.game_id,
      mode,
      mathHash: config.math_hash,
      payout,
      events: [{ type: 'end', payout, capped }],
    };
  }
}

/** Release 0.1.0 printed a wild's multiplier as its `factor`, so that key stays. */
function withReleasedFactor(_key: string, value: unknown): unknown {
  const isWild = typeof value === 'object' && value && 'symbol' in value && 'multiplier' in value;
  return isWild ? { ...value, factor: value.multiplier } : value;
}

async function* printed(file: string, config: PublicConfig, mode: string): AsyncGenerator<string> {
  let row = 0;
  for await (const line of linesOf(file, createReadStream(file))) {
    yield `${JSON.stringify(roundOf(readBook(file, row++, line), config, mode), withReleasedFactor)}\n`;
  }
}

export const booksCommand = new Command('books')
  .description("print Stake Engine's books as rounds, one JSON object a line")
  .argument('<file>', 'books, as .jsonl or .jsonl.zst')
  .requiredOption('--config <file>', "the game's config_fe")
  .option('--mode <name>', "the books' mode, by the config's name for it (default: from the file's name)")
  .action((file: string, options: { config: string; mode?: string }) => {
    const config = readConfigFile(options.config);
    const mode = ourMode(config, options.mode ?? /^books_(.+?)\./.exec(basename(file))?.[1] ?? '')?.name;
    if (options.mode && !mode)
      throw new GameError(`${options.config} has no mode "${options.mode}" that can be played.`);
    return pipeline(printed(file, config, mode ?? 'base'), process.stdout, { end: false });
  });
