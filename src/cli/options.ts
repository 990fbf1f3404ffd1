import { InvalidArgumentError } from 'commander';
import { z } from 'zod';

/** A commander parser for a whole number in a range. `1e7` counts as one. */
export function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): (text: string) => number {
  const schema = z.string().trim().min(1).pipe(z.coerce.number<string>().int().min(least).max(most));
  return (text) => {
    const { data } = schema.safeParse(text);
    if (data === undefined)
      throw new InvalidArgumentError(`Expected a whole number from ${least} to ${most}.`);
    return data;
  };
}

export const GAME_ARGUMENT = ['<game>', "a shipped game's id, or a game folder's path"] as const;
