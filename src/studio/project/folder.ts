import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { GAME_FILES, type GameFiles, textFiles } from '../../engine/config/game-files.ts';
import type { Project } from './project.ts';

/** Of a folder or its zip, packed or unpacked. */
export const FOLDER_LIMITS = { bytes: 50_000_000, files: 2_000 };

const PICTURE = /^art\/(.+\.(svg|png))$/i;
/** Copies that macOS puts in a zip. */
const SHADOW = /(^|\/)(__MACOSX\/|\._)/;

type Entries = [path: string, content: Uint8Array][];

function isWanted(path: string): boolean {
  return /\.(yaml|csv|json|svg|png)$/i.test(path) && !SHADOW.test(path);
}

/** Returns a function to tell of each file's size, before the file is read. */
function sizeGuard(): (size: number) => true {
  let [bytes, files] = [0, 0];
  return (size) => {
    bytes += size;
    if (bytes <= FOLDER_LIMITS.bytes && ++files <= FOLDER_LIMITS.files) return true;
    throw new Error(
      `The folder is over the limit of ${FOLDER_LIMITS.bytes / 1e6} MB or ${FOLDER_LIMITS.files} files.`,
    );
  };
}

async function unzip(zip: File): Promise<Entries> {
  sizeGuard()(zip.size);
  const admit = sizeGuard();
  const bytes = new Uint8Array(await zip.arrayBuffer());
  try {
    return Object.entries(
      unzipSync(bytes, { filter: (file) => isWanted(file.name) && admit(file.originalSize) }),
    );
  } catch (error) {
    throw new Error(
      `${zip.name} cannot be imported as a zip file. ${error instanceof Error ? error.message : error}`,
    );
  }
}

function readAll(picked: readonly File[]): Promise<Entries> {
  const admit = sizeGuard();
  const wanted = picked.filter((file) => isWanted(file.webkitRelativePath) && admit(file.size));
  return Promise.all(
    wanted.map(
      async (file): Promise<Entries[number]> => [
        file.webkitRelativePath,
        new Uint8Array(await file.arrayBuffer()),
      ],
    ),
  );
}

/** Reads the files of a folder picker, or one zip file. The game is the folder in it that has a `math.yaml`. */
export async function importFolder(picked: readonly File[]): Promise<Project> {
  const zip = picked.find((file) => !file.webkitRelativePath);
  const entries = (await (zip ? unzip(zip) : readAll(picked))).map(([path, content]): Entries[number] => [
    path.replaceAll('\\', '/'),
    content,
  ]);
  const roots = entries.flatMap(
    ([path]) =>
      /^(.*\/)?math\.yaml$/i
        .exec(path)
        ?.slice(1)
        .map((root = '') => root) ?? [],
  );
  const [root] = roots;
  if (root === undefined) throw new Error('That is not a game folder: it has no math.yaml.');
  if (roots.length > 1)
    throw new Error(`That holds ${roots.length} games (${roots.join(', ')}). Import one at a time.`);

  const files: GameFiles = {};
  const art: Project['art'] = {};
  for (const [path, content] of entries.filter(([each]) => each.startsWith(root))) {
    const file = GAME_FILES.find((name) => name === path.slice(root.length).toLowerCase());
    const [, picture, ending = ''] = PICTURE.exec(path.slice(root.length)) ?? [];
    const type = ending.toLowerCase() === 'svg' ? 'image/svg+xml' : 'image/png';
    if (file) files[file] = content;
    if (picture && !picture.includes('../'))
      art[picture] = `data:${type};base64,${btoa(strFromU8(content, true))}`;
  }
  return {
    id: root.split('/').at(-2) ?? zip?.name.replace(/\.zip$/i, '') ?? 'game',
    files: textFiles(files),
    art,
  };
}

async function pictureBytes(path: string, url: string): Promise<Uint8Array> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`art/${path} could not be loaded (HTTP ${response.status}).`);
  return new Uint8Array(await response.arrayBuffer());
}

/** A zip file of the folder, which `reelwright play` serves as it is. */
export async function exportFolder({ id, files, art }: Project): Promise<Uint8Array<ArrayBuffer>> {
  const texts = Object.entries(files).map(([file, text]) => [`${id}/${file}`, strToU8(text)]);
  const pictures = Object.entries(art).map(async ([path, url]) => [
    `${id}/art/${path}`,
    await pictureBytes(path, url),
  ]);
  return new Uint8Array(zipSync(Object.fromEntries([...texts, ...(await Promise.all(pictures))])));
}
