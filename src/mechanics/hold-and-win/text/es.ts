import type { en } from './en.ts';

export default {
  title: 'Retén y gana',
  respins: 'Regiros',
  respinCount: (respins) => (respins === 1 ? '1 regiro' : `${respins} regiros`),
  respinRule: (respins) => `Las monedas se quedan. Cada una nueva repone ${respins} regiros.`,
  held: 'Acumulado',
  toNewRow: 'Para otra fila',
  toFullBoard: 'Para llenarlo todo',
  coinCount: (coins) => (coins === 1 ? '1 moneda' : `${coins} monedas`),
  fullBoard: 'Tablero lleno',
  newRow: 'Nueva fila',
  coins: {
    collector: 'Recolectora',
    payer: 'Pagadora',
    multiplier: 'Multiplicadora',
    upgrader: 'Mejoradora',
    spawner: 'Generadora',
  },
  offer: (coins) => `regiros con ${coins} monedas`,
  unstatedOffer: 'regiros',
  jackpot: 'Jackpot',
  spoken: {
    won: (respins) => `Has ganado ${respins} regiros.`,
    begin: (respins) => `Empiezan ${respins} regiros.`,
    status: (coins, left, held) => `Monedas: ${coins}. Regiros restantes: ${left}. Acumulado: ${held}.`,
    fullBoard: 'El tablero está lleno.',
    board: (rows) => `Monedas, fila a fila: ${rows}`,
    emptyCell: 'vacía',
    emptiedCoin: 'recogida',
    mysteryCoin: 'boca abajo',
  },
} satisfies typeof en;
