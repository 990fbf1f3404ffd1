import type { en } from './en.ts';

export default {
  title: 'Giros gratis',
  spinCount: (spins) => (spins === 1 ? '1 giro gratis' : `${spins} giros gratis`),
  runningRule: 'Los multiplicadores se suman y duran hasta el final.',
  retriggerRule: (count, spins) => `Consigue ${count} de estos para ${spins} giros más.`,
  freeRule: 'Los rodillos giran gratis.',
  moreSpins: 'Giros extra',
  spinsPlayed: (spins) => (spins === 1 ? 'en 1 giro gratis' : `en ${spins} giros gratis`),
  offer: (spins) => `${spins} giros gratis`,
  unstatedOffer: 'giros gratis',
  spoken: {
    won: (spins) => `Has ganado ${spins} giros gratis.`,
    begin: (spins) => `Empiezan ${spins} giros gratis.`,
    status: (number, spins, won) => `Giro gratis ${number} de ${spins}. Ganado hasta ahora: ${won}.`,
    retrigger: (spins) => `${spins} giros gratis más.`,
  },
} satisfies typeof en;
