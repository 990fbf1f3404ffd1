import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    jackpot: 'Jackpot',
    scatterWin: (count: number, name: string): string => `Scatter win: ${count} × ${name}.`,
  },
  de: {
    jackpot: 'Jackpot',
    scatterWin: (count, name) => `Scatter-Gewinn: ${count} × ${name}.`,
  },
  es: {
    jackpot: 'Jackpot',
    scatterWin: (count, name) => `Premio de scatter: ${count} × ${name}.`,
  },
});
