import { defineWords } from '../../../mechanic/client.ts';

export const en = {
  title: 'Hold and win',
  respins: 'Respins',
  respinCount: (respins: number): string => (respins === 1 ? '1 respin' : `${respins} respins`),
  respinRule: (respins: number): string => `Coins stay. Each new one brings back ${respins} respins.`,
  stayRule: 'Coins stay.',
  held: 'Held',
  toNewRow: 'To a new row',
  toFullBoard: 'To a full board',
  coinCount: (coins: number): string => (coins === 1 ? '1 coin' : `${coins} coins`),
  fullBoard: 'Full board',
  newRow: 'New row',
  coins: {
    collector: 'Collector',
    payer: 'Payer',
    multiplier: 'Multiplier',
    upgrader: 'Upgrader',
    spawner: 'Spawner',
  },
  offer: (coins: number): string => `respins with ${coins} coins`,
  unstatedOffer: 'respins',
  jackpot: 'Jackpot',
  spoken: {
    won: (respins: number): string => `${respins} respins won.`,
    begin: (respins: number): string => `${respins} respins begin.`,
    status: (coins: number, left: number, held: string): string =>
      `Coins: ${coins}. Respins left: ${left}. Held: ${held}.`,
    fullBoard: 'The board is full.',
    board: (rows: string): string => `Coins, row by row: ${rows}`,
    emptyCell: 'empty',
    emptiedCoin: 'collected',
    mysteryCoin: 'face down',
  },
};

export const words = defineWords({ en, de: () => import('./de.ts'), es: () => import('./es.ts') });
