import type { FiguresFile, SeedsFile } from '../engine/config/records-schema.ts';

/** The text of a game's `figures.json` or `scenarios.json`. */
export function recordText(record: FiguresFile | SeedsFile): string {
  return `${JSON.stringify(record, null, 2)}\n`;
}
