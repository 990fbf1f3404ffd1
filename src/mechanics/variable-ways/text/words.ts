import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: { label: 'Ways', inPlay: (ways: string): string => `Ways to win: ${ways}.` },
  de: { label: 'Wege', inPlay: (ways) => `Gewinnwege: ${ways}.` },
  es: { label: 'Formas', inPlay: (ways) => `Formas de ganar: ${ways}.` },
});
