import { isDeepStrictEqual } from 'node:util';
import type { Game } from '../engine/game.ts';
import { messageOf } from '../engine/message-of.ts';
import type { Deal } from './deals.ts';

const LONGEST_VALUE = 120;

/** Runs a part of a check, and says where in front of any failure. */
export function inPlace<Result>(place: string, run: () => Result): Result {
  try {
    return run();
  } catch (cause) {
    throw new Error(`${place}: ${messageOf(cause)}`, { cause });
  }
}

export function placeOf({ id }: Game, { seed, mode }: Deal): string {
  return `${id}, seed ${seed}, mode ${mode}`;
}

export function eachDeal(game: Game, deals: readonly Deal[], check: (deal: Deal) => void): void {
  for (const deal of deals) inPlace(placeOf(game, deal), () => check(deal));
}

function entriesOf(value: unknown): Map<string, unknown> | undefined {
  return typeof value === 'object' && value !== null ? new Map(Object.entries(value)) : undefined;
}

function firstDifference(one: unknown, other: unknown, path: string[]): string | undefined {
  if (isDeepStrictEqual(one, other)) return undefined;
  const [ones, others] = [entriesOf(one), entriesOf(other)];
  if (!ones || !others) {
    const shown = (value: unknown): string => JSON.stringify(value)?.slice(0, LONGEST_VALUE) ?? 'missing';
    return `${path.join('.')} is ${shown(one)} and ${shown(other)}`;
  }
  for (const key of new Set([...ones.keys(), ...others.keys()])) {
    const difference = firstDifference(ones.get(key), others.get(key), [...path, key]);
    if (difference) return difference;
  }
  return undefined;
}

/** `how` names the two sides, as in "with recording on and off". */
export function expectSame(one: object, other: object, how: string, remedy: string): void {
  const difference = firstDifference(one, other, []);
  if (difference) throw new Error(`${how}, ${difference}. ${remedy}`);
}
