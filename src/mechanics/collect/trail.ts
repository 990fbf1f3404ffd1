import { addSpins, CARRIED, type Position, positionsWhere, type RoundState } from '../../mechanic/rules.ts';
import type { Trail } from './events.ts';

/** The trail as one feature walks it. */
export interface TrailWalk {
  /** What the steps so far multiply collected cash by. */
  readonly multiplier: number;
  restart(): void;
  /** Adds the collectors that have landed in this spin, one step at a time. */
  advance(): void;
}

export function trailWalk(round: RoundState, { every, steps }: Trail, collector: number): TrailWalk {
  const length = every * steps.length;
  const { board, flags } = round;
  let count = 0;

  const hasLanded = (cell: number): boolean =>
    board[cell] === collector && ((flags[cell] ?? 0) & CARRIED) === 0;

  const walk = {
    multiplier: 1,
    restart(): void {
      count = 0;
      walk.multiplier = 1;
    },
    advance(): void {
      if (round.counts[collector] === 0) return;
      let landed = 0;
      for (let cell = 0; cell < board.length; cell++) if (hasLanded(cell)) landed++;
      const joining = Math.min(landed, length - count);
      for (let joined = 0; joined < joining; ) {
        const more = Math.min(joining - joined, every - (count % every));
        count += more;
        if (count % every === 0) reach(count / every);
        if (round.events !== null) record(positionsWhere(round, hasLanded).slice(joined, joined + more));
        joined += more;
      }
    },
  };

  function reach(number: number): void {
    const step = steps[number - 1];
    walk.multiplier = step?.multiplier ?? walk.multiplier;
    if (step?.spins) addSpins(round, step.spins);
    round.tally.trailSteps = Math.max(round.tally.trailSteps, number);
    round.ledger?.count('trailSteps', number - 1);
  }

  function record(cells: Position[]): void {
    round.events?.push(
      count % every === 0
        ? { type: 'trailStep', cells, count, number: count / every }
        : { type: 'trail', cells, count },
    );
  }

  return walk;
}
