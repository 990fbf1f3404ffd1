import * as z from 'zod/mini';
import { GameError } from '../../engine/game-error.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { readConfig } from '../config-fe.ts';
import { ourMode } from '../modes.ts';
import { readJson } from '../read-json.ts';
import { type BooksOfMode, surveyed } from '../survey/survey.ts';
import { type Book, type Bytes, linesOf, readBook } from './books.ts';
import { inferredConfig } from './inferred-config.ts';
import { type Lookup, readLookup } from './lookup.ts';

/** A folder's files, on a disk or from a picker. */
export interface FolderReader {
  name: string;
  sizes: ReadonlyMap<string, number>;
  text(file: string): Promise<string>;
  bytes(file: string): Bytes;
}

/** What `reelwright export` puts beside the books, in place of a `config_fe`. */
export const OUR_CONFIG = 'reelwright-config.json';
/** A lookup table of ten million books fits. */
const MAX_TEXT_BYTES = 400_000_000;
/** Of each mode of math that was made elsewhere. */
const SURVEYED = { books: 2000, characters: 16_000_000 };

const indexSchema = z.object({
  modes: z
    .array(
      z.object({
        name: z.string(),
        cost: z.number().check(z.positive()),
        events: z.string(),
        weights: z.string(),
      }),
    )
    .check(z.minLength(1)),
});

export type PublishIndex = z.infer<typeof indexSchema>;
export type PublishMode = PublishIndex['modes'][number] & { lookup: Lookup };

export interface PublishFolder {
  files: FolderReader;
  modes: PublishMode[];
  config: PublicConfig;
}

/** Only a file that the folder lists is ever opened, whatever `index.json` names. */
function sizeOf(files: FolderReader, file: string): number {
  const size = files.sizes.get(file);
  if (size === undefined) throw new GameError(`${file}: is missing from the publish folder.`);
  return size;
}

function textOf(files: FolderReader, file: string): Promise<string> {
  if (sizeOf(files, file) > MAX_TEXT_BYTES)
    throw new GameError(`${file}: is over the limit of ${MAX_TEXT_BYTES} bytes.`);
  return files.text(file);
}

/** The first books of each mode. */
async function firstBooks(files: FolderReader, modes: readonly PublishMode[]): Promise<BooksOfMode[]> {
  const all: BooksOfMode[] = [];
  for (const { name, events } of modes) {
    const books: Book[] = [];
    let length = 0;
    for await (const line of linesOf(events, files.bytes(events))) {
      books.push(readBook(events, books.length, line));
      length += line.length;
      if (books.length === SURVEYED.books || length > SURVEYED.characters) break;
    }
    all.push({ name, books });
  }
  return all;
}

/** Reads the index, the lookup tables and the config. Books are left to be streamed, but for a survey of the first ones. */
export async function openPublishFolder(files: FolderReader, given?: PublicConfig): Promise<PublishFolder> {
  const modes: PublishMode[] = [];
  for (const mode of readJson('index.json', await textOf(files, 'index.json'), indexSchema).modes) {
    sizeOf(files, mode.events);
    modes.push({ ...mode, lookup: readLookup(mode.weights, await textOf(files, mode.weights)) });
  }
  const file = [...files.sizes.keys()].find(
    (name) => name === OUR_CONFIG || /^config_fe.*\.json$/i.test(name),
  );
  const summaries = modes.map(({ name, cost, lookup }) => ({
    name,
    cost,
    most: lookup.payouts.reduce((a, b) => Math.max(a, b)),
  }));
  const stated = given ?? (file ? readConfig(file, await textOf(files, file)) : undefined);
  const books = stated && !stated.foreign ? [] : await firstBooks(files, modes);
  const config = surveyed(stated ?? inferredConfig(files.name, summaries, books), books);
  // The index is what a server charges by, so its cost is the one to show.
  const costed = config.modes.map((mode) => ({
    ...mode,
    cost: modes.find(({ name }) => ourMode(config, name) === mode)?.cost ?? mode.cost,
  }));
  return { files, modes, config: { ...config, modes: costed } };
}

/** A mode's book, checked against its row of the lookup table. */
export function bookAt(
  { events, weights, lookup }: PublishMode,
  row: number,
  line: string | undefined,
): Book {
  if (line === undefined) throw new GameError(`${events}: has fewer books than ${weights} has rows.`);
  const book = readBook(events, row, line);
  if (book.id === lookup.ids[row] && book.payoutMultiplier === lookup.payouts[row]) return book;
  throw new GameError(
    `${events}, book ${row + 1}: has id ${book.id} and payout ${book.payoutMultiplier}, but that row of ${weights} has ${lookup.ids[row]} and ${lookup.payouts[row]}.`,
  );
}

/** Streams the books up to the one wanted. */
export async function streamTo(
  files: FolderReader,
  mode: PublishMode,
  row: number,
  onProgress?: (fraction: number) => void,
): Promise<Book> {
  let at = 0;
  for await (const line of linesOf(mode.events, files.bytes(mode.events))) {
    if (at++ === row) return bookAt(mode, row, line);
    onProgress?.(at / row);
  }
  return bookAt(mode, row, undefined);
}
