import { Command } from 'commander';
import { publicConfig } from '../../engine/public-config.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { GAME_ARGUMENT } from '../options.ts';

export const configCommand = new Command('config')
  .description('print the public config, from which the paytable and help are made')
  .argument(...GAME_ARGUMENT)
  .option('--json', 'print it on one line')
  .action((name: string, { json }: { json?: boolean }) => {
    console.log(JSON.stringify(publicConfig(readGame(findFolder(name))), null, json ? 0 : 2));
  });
