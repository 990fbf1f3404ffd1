/** The colour of each special coin's light, and the emblem on its stand-in. */
export const COIN_LOOKS = {
  mystery: { color: '#ff8a3d', emblem: '?' },
  collected: { color: '#55545c', emblem: '' },
  collector: { color: '#4fe3ff', emblem: 'Σ' },
  payer: { color: '#ffb52e', emblem: '+' },
  multiplier: { color: '#ff5468', emblem: '×' },
  upgrader: { color: '#c48aff', emblem: '↑' },
  spawner: { color: '#62f07a', emblem: '*' },
  'extra-spin': { color: '#ffe066', emblem: '' },
  'cell-factor': { color: '#ff7a2e', emblem: '' },
};

export type CoinName = keyof typeof COIN_LOOKS;
