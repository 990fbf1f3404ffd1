import type { en } from './en.ts';

export default {
  title: 'Halten und gewinnen',
  respins: 'Respins',
  respinCount: (respins) => (respins === 1 ? '1 Respin' : `${respins} Respins`),
  respinRule: (respins) => `Münzen bleiben. Jede neue bringt wieder ${respins} Respins.`,
  held: 'Gehalten',
  toNewRow: 'Bis zur neuen Reihe',
  toFullBoard: 'Bis alles voll ist',
  coinCount: (coins) => (coins === 1 ? '1 Münze' : `${coins} Münzen`),
  fullBoard: 'Alle Felder voll',
  newRow: 'Neue Reihe',
  coins: {
    collector: 'Sammler',
    payer: 'Spender',
    multiplier: 'Multiplikator',
    upgrader: 'Veredler',
    spawner: 'Präger',
  },
  offer: (coins) => `Respins mit ${coins} Münzen`,
  unstatedOffer: 'Respins',
  jackpot: 'Jackpot',
  spoken: {
    won: (respins) => `${respins} Respins gewonnen.`,
    begin: (respins) => `${respins} Respins beginnen.`,
    status: (coins, left, held) => `Münzen: ${coins}. Verbleibende Respins: ${left}. Gehalten: ${held}.`,
    fullBoard: 'Alle Felder sind gefüllt.',
    board: (rows) => `Münzen, Reihe für Reihe: ${rows}`,
    emptyCell: 'leer',
    emptiedCoin: 'eingesammelt',
    mysteryCoin: 'verdeckt',
  },
} satisfies typeof en;
