import { type LookupFigures, lookupFigures } from '../../analysis/publish/lookup-figures.ts';
import type { Round } from '../../engine/events.ts';
import { GameError } from '../../engine/game-error.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { CryptoRandom } from '../../engine/random.ts';
import { ourMode } from '../../stake/modes.ts';
import type { Bytes } from '../../stake/publish/books.ts';
import { drawRow, type Lookup } from '../../stake/publish/lookup.ts';
import {
  type FolderReader,
  openPublishFolder,
  type PublishFolder,
  streamTo,
} from '../../stake/publish/publish-folder.ts';
import { translate } from '../../stake/translate.ts';

/** A publish folder from a picker. `key` tells one pick from another. */
export interface PickedFolder {
  key: string;
  name: string;
  files: File[];
}

export interface Published {
  config: PublicConfig;
  modes: LookupFigures[];
}

/** A book by its id, or the first that pays in a range of hundredths. With neither, one is drawn by weight. */
export interface WantedBook {
  mode: string;
  id?: number;
  pays?: { least: number; most: number };
}

async function* bytesOf(file: File | undefined): Bytes {
  const reader = file?.stream().getReader();
  for (let part = await reader?.read(); part?.value; part = await reader?.read()) yield part.value;
}

let last: { key: string; folder: Promise<PublishFolder> } | undefined;

function folderOf({ key, name, files: picked }: PickedFolder): Promise<PublishFolder> {
  const byName = new Map(picked.map((file) => [file.name, file]));
  const files: FolderReader = {
    name,
    sizes: new Map(picked.map((file) => [file.name, file.size])),
    text: async (file) => (await byName.get(file)?.text()) ?? '',
    bytes: (file) => bytesOf(byName.get(file)),
  };
  if (last?.key !== key) last = { key, folder: openPublishFolder(files) };
  return last.folder;
}

export async function readPublished(picked: PickedFolder): Promise<Published> {
  const { config, modes } = await folderOf(picked);
  return { config, modes: modes.map(lookupFigures) };
}

function rowOf(lookup: Lookup, { id, pays }: WantedBook): number {
  if (id !== undefined) return lookup.ids.indexOf(id);
  return pays
    ? lookup.payouts.findIndex((payout) => payout >= pays.least && payout <= pays.most)
    : drawRow(lookup, new CryptoRandom());
}

export async function readPublishedBook(
  picked: PickedFolder,
  wanted: WantedBook,
  onProgress: (fraction: number) => void,
): Promise<{ id: number; round: Round }> {
  const { files, modes, config } = await folderOf(picked);
  const mode = modes.find(({ name }) => name === wanted.mode);
  const row = mode ? rowOf(mode.lookup, wanted) : -1;
  if (!mode || row < 0)
    throw new GameError(
      `None of the ${mode?.lookup.ids.length.toLocaleString('en')} books of ${wanted.mode} is such a one.`,
    );
  const { id, events, payoutMultiplier } = await streamTo(files, mode, row, onProgress);
  return {
    id,
    round: translate(events, config, ourMode(config, mode.name)?.name ?? 'base', payoutMultiplier).round,
  };
}
