import { defineMechanic } from '../../mechanic/index.ts';
import rules from './rules.ts';

export default defineMechanic({
  ...rules,
  title: 'Wins anywhere',
  evaluator: { mostCount: ({ board }) => board.reels * board.rows },
  faults: ({ symbols }) =>
    Object.keys(symbols)
      .filter((id) => symbols[id]?.wild)
      .map((id) => ({ path: ['symbols', id], cause: 'a wild needs "pay: lines" or "pay: ways"' })),
});
