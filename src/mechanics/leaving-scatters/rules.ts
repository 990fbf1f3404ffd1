import { defineRules } from '../../mechanic/rules.ts';

declare module '../../mechanic/rules.ts' {
  interface PublicFeatures {
    leaving_scatters?: true | undefined;
  }
  interface Counters {
    /** Boards that scatters left. */
    scattersLeft: number;
  }
}

// The core then has scatters read on every board, and each mechanic that pays for some marks them as winners.
export default defineRules({
  name: 'leavingScatters',
  // After every mechanic that reads scatters.
  order: 90,
  isUsed: ({ features }) => typeof features?.tumble === 'object' && features.tumble.scatters === 'leave',
  scattersLeave: true,
  start(round, { symbols }) {
    const scatters = round.ids.reduce(
      (mask, id, symbol) => (symbols[id]?.scatter ? mask | (1 << symbol) : mask),
      0,
    );
    return {
      scattersRead() {
        if ((round.winningSymbols & scatters) !== 0) round.tally.scattersLeft++;
      },
    };
  },
  counters: ['scattersLeft'],
  scenarios: () => ({ 'scatters-leave': (round) => round.scattersLeft > 0 }),
  shortcuts: { leastCounts: () => [], countsOnly: true, noDraws: true, spinWin: 'adds' },
});
