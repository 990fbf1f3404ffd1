import { join } from 'node:path';
import { Command } from 'commander';
import { checkBookUnit } from '../../analysis/publish/check-unit.ts';
import { lookupFigures, lookupTable } from '../../analysis/publish/lookup-figures.ts';
import { mechanicsOf } from '../../engine/config/mechanic.ts';
import { publicConfig } from '../../engine/public-config.ts';
import { openPublishFolder } from '../../stake/publish/publish-folder.ts';
import { printWarnings } from '../folder-warnings.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT, wholeNumber } from '../options.ts';
import { fillFolder } from '../output-folder.ts';
import { pictureWarnings } from '../picture-warnings.ts';
import { printTable } from '../print-table.ts';
import { diskFiles, readConfigFile } from '../stake/disk-files.ts';
import { publishOnThread } from '../stake/export-thread.ts';

interface Options {
  stake: string;
  books: number;
  seed: number;
  config?: string;
}

/** math-sdk's verifier takes only payouts in steps of this many hundredths. */
const SDK_STEP = 10;

export const exportCommand = new Command('export')
  .description('write a publish folder and a client for Stake Engine')
  .argument(...GAME_ARGUMENT)
  .requiredOption('--stake <folder>', 'a new or empty folder')
  .option(
    '--books <n>',
    'about how many base books, where the game cannot be enumerated',
    wholeNumber(1000, 1_000_000),
    100_000,
  )
  .option('--seed <n>', 'seed', wholeNumber(0, 2 ** 48), 1)
  .option('--config <file>', "a config_fe: write only a client, for that math, in the game's art")
  .action(async (name: string, { stake: out, config: file, ...choosing }: Options) => {
    const folder = findFolder(name);
    const game = readGame(folder);
    if (!file) checkBookUnit(game.math);
    const config = file ? readConfigFile(file) : publicConfig(game);
    const { writeClient } = await import('../stake/write-export.ts');
    printWarnings(folder, pictureWarnings(folder));
    await fillFolder(out, async (unfinished, stopped) => {
      if (!file) await publishOnThread({ game, out: unfinished, choosing }, stopped);
      writeClient(config, folder, join(unfinished, 'client'));
    });
    if (!file) {
      const { modes } = await openPublishFolder(diskFiles(out));
      printTable(lookupTable(modes.map(lookupFigures)));
      if (modes.some(({ lookup }) => lookup.payouts.some((payout) => payout % SDK_STEP > 0))) {
        console.error("Some payouts are not multiples of 0.1×, which math-sdk's verifier refuses.");
      }
    }
    if (!file && mechanicsOf(game.math).some((each) => each.hasJackpots?.(game.math))) {
      console.error("This game has jackpots, which Stake's approval rules forbid.");
    }
    console.log(`Wrote ${out}. The client is in ${join(out, 'client')}.`);
  });
