import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: { ways: (count: number, written: string): string => `${written} ${count === 1 ? 'way' : 'ways'}` },
  de: { ways: (count, written) => `${written} ${count === 1 ? 'Weg' : 'Wege'}` },
  es: { ways: (count, written) => `${written} ${count === 1 ? 'forma' : 'formas'}` },
});
