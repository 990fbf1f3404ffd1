import { defineWords } from '../../../mechanic/client.ts';

export const en = {
  title: 'Free spins',
  spinCount: (spins: number): string => (spins === 1 ? '1 free spin' : `${spins} free spins`),
  runningRule: 'Multipliers add up, and stay to the end.',
  retriggerRule: (count: number, spins: number): string => `Land ${count} of these for ${spins} more spins.`,
  freeRule: 'The reels turn for free.',
  moreSpins: 'Extra spins',
  spinsPlayed: (spins: number): string => (spins === 1 ? 'in 1 free spin' : `in ${spins} free spins`),
  offer: (spins: number): string => `${spins} free spins`,
  unstatedOffer: 'free spins',
  spoken: {
    won: (spins: number): string => `${spins} free spins won.`,
    begin: (spins: number): string => `${spins} free spins begin.`,
    status: (number: number, spins: number, won: string): string =>
      `Free spin ${number} of ${spins}. Won so far: ${won}.`,
    retrigger: (spins: number): string => `${spins} more free spins.`,
  },
};

export const words = defineWords({ en, de: () => import('./de.ts'), es: () => import('./es.ts') });
