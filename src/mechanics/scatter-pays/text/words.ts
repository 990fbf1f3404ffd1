import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    jackpot: 'Jackpot',
  },
  de: {
    jackpot: 'Jackpot',
  },
  es: {
    jackpot: 'Jackpot',
  },
});
