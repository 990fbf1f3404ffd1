import { createReadStream, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { refuseLargeFile } from '../../engine/config/game-files.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { readConfig } from '../../stake/config-fe.ts';
import type { FolderReader } from '../../stake/publish/publish-folder.ts';

export function diskFiles(folder: string): FolderReader {
  return {
    name: basename(resolve(folder)),
    sizes: new Map(readdirSync(folder).map((file) => [file, statSync(join(folder, file)).size])),
    text: async (file) => readFileSync(join(folder, file), 'utf8'),
    bytes: (file) => createReadStream(join(folder, file)),
  };
}

export function readConfigFile(path: string): PublicConfig {
  refuseLargeFile(path, statSync(path).size);
  return readConfig(path, readFileSync(path, 'utf8'));
}
