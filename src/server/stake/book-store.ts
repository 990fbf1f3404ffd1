import { closeSync, mkdtempSync, openSync, readSync, rmSync, writeSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { GameError } from '../../engine/game-error.ts';
import { type Book, linesOf } from '../../stake/publish/books.ts';
import { bookAt, type FolderReader, type PublishMode } from '../../stake/publish/publish-folder.ts';

export interface BookStore {
  book(row: number): Book;
  close(): void;
}

const BOOKS_PER_BLOCK = 64;

/** Zstandard cannot be read from the middle, so the books are streamed once into small blocks in a temporary file. */
export async function openBookStore(files: FolderReader, mode: PublishMode): Promise<BookStore> {
  const folder = mkdtempSync(join(tmpdir(), 'reelwright-books-'));
  const file = openSync(join(folder, 'blocks'), 'w+');
  const close = (): void => {
    closeSync(file);
    rmSync(folder, { recursive: true });
  };
  const offsets = [0];
  const block: string[] = [];
  const flush = (): void => {
    offsets.push(
      (offsets.at(-1) ?? 0) + writeSync(file, deflateRawSync(block.splice(0).join('\n'), { level: 1 })),
    );
  };
  try {
    let rows = 0;
    for await (const line of linesOf(mode.events, files.bytes(mode.events))) {
      if (rows++ % BOOKS_PER_BLOCK === 0 && rows <= mode.lookup.ids.length) bookAt(mode, rows - 1, line);
      if (block.push(line) === BOOKS_PER_BLOCK) flush();
    }
    flush();
    if (rows !== mode.lookup.ids.length) {
      throw new GameError(
        `${mode.events}: has ${rows} books, but ${mode.weights} has ${mode.lookup.ids.length} rows.`,
      );
    }
  } catch (error) {
    close();
    throw error;
  }
  return {
    close,
    book(row) {
      const [start = 0, end = 0] = offsets.slice(
        Math.floor(row / BOOKS_PER_BLOCK),
        Math.floor(row / BOOKS_PER_BLOCK) + 2,
      );
      const packed = Buffer.alloc(end - start);
      readSync(file, packed, { position: start });
      return bookAt(mode, row, inflateRawSync(packed).toString().split('\n')[row % BOOKS_PER_BLOCK]);
    },
  };
}
