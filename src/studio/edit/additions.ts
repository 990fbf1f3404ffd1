const AIMED = 'when: landing, value: 1, targets: cash';

/** What "Add" puts in for each optional key, as YAML. A symbol is left for the designer to choose. */
export const ADDITIONS = new Map(
  Object.entries({
    lines: '[]',
    features: '{}',
    multipliers: 'symbol: ""\nvalues:\n  base: { 2: 6, 3: 3, 5: 1 }',
    free: '{ 2: 6, 3: 3, 5: 1 }',
    freeSpins: 'symbol: ""\ncount: 3\nspins: 10',
    retrigger: '{ count: 3, spins: 5 }',
    holdAndWin:
      'symbol: ""\ncount: 6\nrespins: 3\nlanding: { chance: 0.07 }\ncoins:\n  base: { 1: 6, 2: 3, 5: 1 }',
    chance: '0.07',
    count: '{ 0: 6, 1: 3, 2: 1 }',
    respin: '{ 1: 6, 2: 3, 5: 1 }',
    jackpots: '{ MINI: 10, GRAND: 500 }',
    fullBoardAward: '500',
    mystery: '{ when: end, shared: true, prizes: { 1: 6, 2: 3, 5: 1 } }',
    effects: '[]',
    pick: '3',
    cellFactors: '{ chance: 0.1, values: { 2: 6, 3: 3, 5: 1 }, combine: add }',
    extraSpins: '{ chance: 0.05, spins: 1 }',
    expansions: '[]',
    buy: '{ feature: freeSpins, cost: 100 }',
  }),
);

/** The same for a list's items: by the list's key, and then by the name on the button. */
export const ITEMS = new Map<string, Record<string, string>>([
  [
    'effects',
    {
      collector: '{ kind: collector, when: end, value: 1, targets: all }',
      payer: `{ kind: payer, ${AIMED}, amounts: { 1: 3, 2: 1 } }`,
      multiplier: `{ kind: multiplier, ${AIMED}, factors: { 2: 3, 3: 1 } }`,
      upgrader: '{ kind: upgrader, when: landing, value: 1, targets: tiers }',
      spawner: '{ kind: spawner, when: landing, value: 1, counts: { 1: 3, 2: 1 }, coins: { 1: 3, 2: 1 } }',
    },
  ],
  ['expansions', { row: '{ coins: 12, edge: bottom }' }],
]);
