import type { en } from './en.ts';

const spinCount = (spins: number): string => (spins === 1 ? '1 Freispiel' : `${spins} Freispiele`);
const more = (spins: number): string =>
  spins === 1 ? '1 weiteres Freispiel' : `${spins} weitere Freispiele`;

export default {
  title: 'Freispiele',
  spinCount,
  runningRule: 'Multiplikatoren addieren sich und bleiben bis zum Ende.',
  multiplierRule: (factor) => `Gewinne werden mit ${factor} multipliziert.`,
  retriggerRule: (count, spins) => `${count} davon ${count === 1 ? 'bringt' : 'bringen'} ${more(spins)}.`,
  freeRule: 'Die Walzen drehen sich gratis.',
  moreSpins: 'Weitere Freispiele',
  spinsPlayed: (spins) => (spins === 1 ? 'in 1 Freispiel' : `in ${spins} Freispielen`),
  unstatedOffer: 'Freispiele',
  spoken: {
    won: (spins) => `${spinCount(spins)} gewonnen.`,
    begin: (spins) => `${spinCount(spins)} ${spins === 1 ? 'beginnt' : 'beginnen'}.`,
    status: (number, spins, won) => `Freispiel ${number} von ${spins}. Bisher gewonnen: ${won}.`,
    retrigger: (spins) => `${more(spins)}.`,
  },
} satisfies typeof en;
