import * as z from 'zod/mini';
import type { Board } from '../../engine/heights.ts';
import type { Book } from '../publish/books.ts';

const revealSchema = z.object({ board: z.array(z.array(z.looseObject({ name: z.string() }))) });

/** A board as a book has it, with its hidden cells. */
export type Reveal = z.infer<typeof revealSchema>['board'];

export function revealsOf(books: readonly Book[]): Reveal[] {
  return books
    .flatMap(({ events }) => events.flatMap((event) => revealSchema.safeParse(event).data ?? []))
    .map(({ board }) => board);
}

/** The board as it is stated, unless reels change their heights from spin to spin. `weights` then counts those seen. */
export function boardSeen(stated: Board, reveals: readonly Reveal[]): Board {
  const shapes = reveals
    .filter(({ length }) => length === stated.reels)
    .map((each) => each.map(({ length }) => length - 2));
  if (new Set(shapes.map(String)).size < 2) return stated;
  const weights: Record<string, number> = {};
  for (const height of shapes.flat())
    if (height > 0 && height <= stated.rows) weights[height] = (weights[height] ?? 0) + 1;
  return { reels: stated.reels, rows: stated.rows, weights };
}
