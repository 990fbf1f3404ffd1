import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    name: 'spots',
    marked: 'The winning cells are marked.',
    risen: (factor: string): string => `The winning cells now multiply by up to ${factor}.`,
  },
  de: {
    name: 'Felder',
    marked: 'Die Gewinnfelder werden markiert.',
    risen: (factor) => `Die Gewinnfelder multiplizieren jetzt mit bis zu ${factor}.`,
  },
  es: {
    name: 'casillas',
    marked: 'Las casillas ganadoras quedan marcadas.',
    risen: (factor) => `Las casillas ganadoras multiplican ahora hasta por ${factor}.`,
  },
});
