import { GameError } from '../engine/game-error.ts';

/** Input past these is refused. The game's own limits apply too. */
export const IMPORT_LIMITS = {
  files: 20,
  fileBytes: 10_000_000,
  /** Of the XML in one workbook. */
  unpackedBytes: 50_000_000,
  /** Files inside one workbook. */
  parts: 2_000,
  /** In all the files, counting each sheet from A1 to its last filled row and column. */
  cells: 1_000_000,
  /** As in Excel. */
  columns: 16_384,
  /** Of one kind, such as sets of strips. */
  tables: 100,
} as const;

export function overLimit(file: string, what: string, limit: number, unit: string): GameError {
  return new GameError(
    `${file}: ${what} more than the limit of ${limit.toLocaleString('en')} ${unit}. Copy the strips, the paytable and the lines into a new workbook, and import that.`,
  );
}

export function refuseMany(tables: readonly unknown[], kind: string): void {
  if (tables.length > IMPORT_LIMITS.tables)
    throw new GameError(
      `The files hold ${tables.length} ${kind}, over the limit of ${IMPORT_LIMITS.tables}.`,
    );
}
