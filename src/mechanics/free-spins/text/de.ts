import type { en } from './en.ts';

export default {
  title: 'Freispiele',
  spinCount: (spins) => (spins === 1 ? '1 Freispiel' : `${spins} Freispiele`),
  runningRule: 'Multiplikatoren addieren sich und bleiben bis zum Ende.',
  retriggerRule: (count, spins) => `${count} davon bringen ${spins} weitere Freispiele.`,
  freeRule: 'Die Walzen drehen sich gratis.',
  moreSpins: 'Weitere Freispiele',
  spinsPlayed: (spins) => (spins === 1 ? 'in 1 Freispiel' : `in ${spins} Freispielen`),
  offer: (spins) => `${spins} Freispiele`,
  unstatedOffer: 'Freispiele',
  spoken: {
    won: (spins) => `${spins} Freispiele gewonnen.`,
    begin: (spins) => `${spins} Freispiele beginnen.`,
    status: (number, spins, won) => `Freispiel ${number} von ${spins}. Bisher gewonnen: ${won}.`,
    retrigger: (spins) => `${spins} weitere Freispiele.`,
  },
} satisfies typeof en;
