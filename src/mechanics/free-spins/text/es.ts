import type { en } from './en.ts';

const spinCount = (spins: number): string => (spins === 1 ? '1 giro gratis' : `${spins} giros gratis`);

export default {
  title: 'Giros gratis',
  spinCount,
  runningRule: 'Los multiplicadores se suman y duran hasta el final.',
  multiplierRule: (factor) => `Los premios se multiplican por ${factor}.`,
  retriggerRule: (count, spins) =>
    `Consigue ${count} de estos para ${spins} ${spins === 1 ? 'giro' : 'giros'} más.`,
  freeRule: 'Los rodillos giran gratis.',
  moreSpins: 'Giros extra',
  spinsPlayed: (spins) => (spins === 1 ? 'en 1 giro gratis' : `en ${spins} giros gratis`),
  unstatedOffer: 'giros gratis',
  spoken: {
    won: (spins) => `Has ganado ${spinCount(spins)}.`,
    begin: (spins) => `${spins === 1 ? 'Empieza' : 'Empiezan'} ${spinCount(spins)}.`,
    status: (number, spins, won) => `Giro gratis ${number} de ${spins}. Ganado hasta ahora: ${won}.`,
    retrigger: (spins) => `${spinCount(spins)} más.`,
  },
} satisfies typeof en;
