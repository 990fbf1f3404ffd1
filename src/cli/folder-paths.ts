import { readdirSync, type Stats, statSync } from 'node:fs';
import { join } from 'node:path';
import { PICTURE_ENDING } from '../engine/config/art-names.ts';
import { spellingOf } from '../engine/config/file-names.ts';

/** `art/symbols/ID.svg` lies two folders down. The limit also ends a loop of links. */
const DEPTH = 3;

/** Of what a path leads to, through any links. Nothing for a link that leads nowhere, or round in a loop. */
export function statsOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch (error) {
    if (error instanceof Error && 'code' in error && error.code === 'EACCES') throw error;
    return undefined;
  }
}

/** Where a game file is, in whatever letter case it was saved. */
export function pathIn(folder: string, file: string): string {
  return file.split('/').reduce((parent, name) => {
    const names = statsOf(parent)?.isDirectory() ? readdirSync(parent) : [];
    return join(parent, spellingOf(name, names));
  }, folder);
}

export function isGameFolder(folder: string): boolean {
  return statsOf(pathIn(folder, 'math.yaml')) !== undefined;
}

/** All that a game folder holds, as `fileNameWarnings` takes it. Only `reels` and `art` are looked into. */
export function listFolder(folder: string, below = ''): string[] {
  return readdirSync(join(folder, below)).flatMap((name) => {
    const path = below + name;
    if (name.startsWith('.')) return [];
    if (!statsOf(join(folder, path))?.isDirectory()) return [path];
    const isOurs = /^(reels$|art($|\/))/i.test(path) && path.split('/').length <= DEPTH;
    return isOurs ? listFolder(folder, `${path}/`) : [`${path}/`];
  });
}

/** The files in a game's `art` folder, as paths below it. */
export function listArtFiles(folder: string): string[] {
  const art = spellingOf('art', readdirSync(folder));
  if (!statsOf(join(folder, art))?.isDirectory()) return [];
  return listFolder(folder, `${art}/`)
    .filter((path) => statsOf(join(folder, path))?.isFile())
    .map((path) => path.slice(`${art}/`.length))
    .sort();
}

/** Those of them that are pictures. */
export function listArt(folder: string): string[] {
  return listArtFiles(folder).filter((path) => PICTURE_ENDING.test(path));
}
