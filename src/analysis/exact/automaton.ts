import type { PlainWin, ReadingRule } from '../../engine/config/mechanic-algebra.ts';
import { sumOf } from './spin.ts';

export const ENDED = -1;

/** A rule's step, between numbered states. Its wins have been multiplied, and `win` is their sum. */
export interface Move {
  next: number;
  wins: PlainWin[];
  win: number;
  spins: number;
}

/** Numbers a rule's states as they are reached, and works out each step only once. Every reading starts in state 0. */
export interface Automaton {
  move(state: number, seen: number, isLast: boolean): Move;
}

export function automatonOf(rule: ReadingRule, multiplied: (win: PlainWin) => PlainWin): Automaton {
  const numbers = new Map<string, number>();
  const states: { state: unknown; moves: Map<number, Move> }[] = [];
  const numberOf = (state: unknown): number => {
    const key = JSON.stringify(state);
    const number = numbers.get(key) ?? states.push({ state, moves: new Map() }) - 1;
    numbers.set(key, number);
    return number;
  };
  numberOf(rule.start);

  return {
    move(number, seen, isLast) {
      const from = states[number];
      const key = 2 * seen + Number(isLast);
      const known = from?.moves.get(key);
      if (known) return known;
      const { next, wins: plain = [], spins = 0 } = rule.step(from?.state, seen, isLast);
      const wins = plain.filter(({ pay }) => pay > 0).map(multiplied);
      const move = {
        next: isLast || next === undefined ? ENDED : numberOf(next),
        wins,
        win: sumOf(wins, ({ pay }) => pay),
        spins,
      };
      from?.moves.set(key, move);
      return move;
    },
  };
}
