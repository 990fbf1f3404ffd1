import { defineWords } from '../../../mechanic/client.ts';

const spinCount = (spins: number): string => (spins === 1 ? '1 free spin' : `${spins} free spins`);

export const en = {
  title: 'Free spins',
  spinCount,
  runningRule: 'Multipliers add up, and stay to the end.',
  multiplierRule: (factor: number): string => `Wins are multiplied by ${factor}.`,
  retriggerRule: (count: number, spins: number): string =>
    `Land ${count} of these for ${spins} more ${spins === 1 ? 'spin' : 'spins'}.`,
  freeRule: 'The reels turn for free.',
  moreSpins: 'Extra spins',
  spinsPlayed: (spins: number): string => (spins === 1 ? 'in 1 free spin' : `in ${spins} free spins`),
  unstatedOffer: 'free spins',
  spoken: {
    won: (spins: number): string => `${spinCount(spins)} won.`,
    begin: (spins: number): string => `${spinCount(spins)} ${spins === 1 ? 'begins' : 'begin'}.`,
    status: (number: number, spins: number, won: string): string =>
      `Free spin ${number} of ${spins}. Won so far: ${won}.`,
    retrigger: (spins: number): string => (spins === 1 ? '1 more free spin.' : `${spins} more free spins.`),
  },
};

export const words = defineWords({ en, de: () => import('./de.ts'), es: () => import('./es.ts') });
