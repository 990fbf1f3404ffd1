import { Command } from 'commander';
import { printWarnings } from '../folder-warnings.ts';
import { findFolder, readGame } from '../game-folder.ts';
import { LOOPBACK, listen } from '../listen.ts';
import { readOperatorFile } from '../operator-file.ts';
import { GAME_ARGUMENT, OPERATOR_OPTION, portOption } from '../options.ts';
import { pictureWarnings } from '../picture-warnings.ts';
import { siteApp } from '../site-app.ts';
import { siteFiles, withShipped } from '../site-files.ts';

export const playCommand = new Command('play')
  .description(`serve the client and the games on ${LOOPBACK}`)
  .argument('[game]', `${GAME_ARGUMENT[1]}, to open in place of the lobby`)
  .addOption(portOption(4170))
  .option(...OPERATOR_OPTION)
  .action(async (name: string | undefined, { port, operator }: { port: number; operator?: string }) => {
    const own = name === undefined ? [] : [findFolder(name)];
    const start = own[0] && readGame(own[0]).id;
    for (const folder of own) printWarnings(folder, pictureWarnings(folder));
    const folders = withShipped(own);
    const { url } = await listen(
      siteApp(() => siteFiles(folders, { start }), readOperatorFile(operator)),
      LOOPBACK,
      port,
    );
    console.log(`Reelwright is at ${url}/${start ? `?${new URLSearchParams({ game: start })}` : ''}`);
  });
