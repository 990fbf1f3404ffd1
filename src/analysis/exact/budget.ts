/** Work is counted in steps, not timed, so that a game gets the same figures on every machine. */
export interface Budget {
  /** Takes steps off, and returns true. If there are not that many left, it takes none. */
  spend(steps: number): boolean;
}

/** A step takes some 10 to 30 nanoseconds. */
export const STEPS = { quick: 8e6, thorough: 400e6 } as const;

export function budgetOf(steps: number): Budget {
  let left = steps;
  return {
    spend(some) {
      if (some > left) return false;
      left -= some;
      return true;
    },
  };
}
