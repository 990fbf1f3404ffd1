import type { PlainWin, ReadingRule } from '../../engine/config/mechanic-algebra.ts';
import { GameError } from '../../engine/game-error.ts';
import { sumOf } from './spin.ts';

export const ENDED = -1;
/** Real games have a few hundred. Only many drawn multipliers, on long lines, come near this. */
const MOST_MOVES = 2_000_000;

/** A rule's step, between numbered states. Its wins have been multiplied, and `win` is their sum. */
export interface Move {
  next: number;
  /** `kind` is an index into the automaton's `kinds`. */
  wins: { kind: number; pay: number }[];
  win: number;
  spins: number;
}

/** Numbers a rule's states as they are reached, and works out each step only once. Every reading starts in state 0. */
export interface Automaton {
  /** The kinds of win that its moves have paid so far. */
  kinds: Required<Omit<PlainWin, 'pay'>>[];
  /** The number that `move` takes for something seen on a reel. */
  inputOf(seen: number, isLast: boolean): number;
  move(state: number, input: number): Move;
}

/** Gives equal values the same number: their index in `values`. */
function numbering<Value>(): { values: Value[]; numberOf(value: Value): number } {
  const numbers = new Map<string, number>();
  const values: Value[] = [];
  return {
    values,
    numberOf(value) {
      const key = JSON.stringify(value);
      const number = numbers.get(key) ?? values.push(value) - 1;
      numbers.set(key, number);
      return number;
    },
  };
}

export function automatonOf(rule: ReadingRule, multiplied: (win: PlainWin) => PlainWin): Automaton {
  const states = numbering<unknown>();
  const inputs = numbering<[seen: number, isLast: boolean]>();
  const kinds = numbering<Automaton['kinds'][number]>();
  const moves: Move[][] = [];
  let made = 0;
  states.numberOf(rule.start);

  const make = (state: number, input: number): Move => {
    if (++made > MOST_MOVES) {
      throw new GameError(
        'This game has no exact figures: its multipliers combine in too many ways on a line. Use "simulate".',
      );
    }
    const [seen = 0, isLast = false] = inputs.values[input] ?? [];
    const { next, wins: plain = [], spins = 0 } = rule.step(states.values[state], seen, isLast);
    const wins = plain
      .filter(({ pay }) => pay > 0)
      .map(multiplied)
      .map(({ symbol, count, isSide = false, pay }) => ({
        kind: kinds.numberOf({ symbol, count, isSide }),
        pay,
      }));
    return {
      next: isLast || next === undefined ? ENDED : states.numberOf(next),
      wins,
      win: sumOf(wins, ({ pay }) => pay),
      spins,
    };
  };

  return {
    kinds: kinds.values,
    inputOf: (seen, isLast) => inputs.numberOf([seen, isLast]),
    move(state, input) {
      moves[state] ??= [];
      moves[state][input] ??= make(state, input);
      return moves[state][input];
    },
  };
}
