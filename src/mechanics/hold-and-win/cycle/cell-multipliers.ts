import type { Position } from '../../../mechanic/rules.ts';

export interface CellMultiplier extends Position {
  readonly factor: number;
  /** The largest single factor that has landed here. */
  readonly best: number;
}

export type CellMultipliers = readonly CellMultiplier[];
export type Combine = 'add' | 'multiply' | 'replace';

const COMBINE: Record<Combine, (old: CellMultiplier, hit: number) => number> = {
  add: ({ factor }, hit) => factor + hit,
  multiply: ({ factor }, hit) => factor * hit,
  replace: ({ best }, hit) => Math.max(best, hit),
};

export function noCellMultipliers(): CellMultipliers {
  return [];
}

function find(cells: CellMultipliers, { col, row }: Position): CellMultiplier | undefined {
  return cells.find((cell) => cell.col === col && cell.row === row);
}

/** 1 where no factor has landed. */
export function cellFactorAt(cells: CellMultipliers, at: Position): number {
  return find(cells, at)?.factor ?? 1;
}

export function addCellMultiplier(
  cells: CellMultipliers,
  at: Position,
  hit: number,
  combine: Combine = 'add',
): CellMultipliers {
  if (!(Number.isFinite(hit) && hit > 0))
    throw new RangeError(`addCellMultiplier: a factor is above 0, not ${hit}.`);
  if (!Object.hasOwn(COMBINE, combine)) {
    throw new RangeError(`addCellMultiplier: factors combine by add, multiply or replace, not "${combine}".`);
  }
  const old = find(cells, at);
  const factor = old ? COMBINE[combine](old, hit) : hit;
  return [
    ...cells.filter((cell) => cell !== old),
    { col: at.col, row: at.row, factor, best: Math.max(old?.best ?? 0, hit) },
  ];
}

/** Moves factors down with the coins, after `rows` rows have opened on top. */
export function shiftCellMultipliers(cells: CellMultipliers, rows: number): CellMultipliers {
  return cells.map(({ col, row, factor, best }) => ({ col, row: row + rows, factor, best }));
}
