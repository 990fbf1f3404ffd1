import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    name: 'spots',
    card: 'Multiplier spots stay until the last spin.',
    marked: 'The winning cells are marked.',
    risen: (factor: string): string => `The winning cells now multiply by up to ${factor}.`,
  },
  de: {
    name: 'Felder',
    card: 'Multiplikator-Felder bleiben bis zum Schluss.',
    marked: 'Die Gewinnfelder werden markiert.',
    risen: (factor) => `Die Gewinnfelder multiplizieren jetzt mit bis zu ${factor}.`,
  },
  es: {
    name: 'casillas',
    card: 'Las casillas multiplicadoras duran hasta el final.',
    marked: 'Las casillas ganadoras quedan marcadas.',
    risen: (factor) => `Las casillas ganadoras multiplican ahora hasta por ${factor}.`,
  },
});
