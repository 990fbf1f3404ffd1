import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: { size: (count: number): string => `${count} ${count === 1 ? 'symbol' : 'symbols'}` },
  de: { size: (count) => `${count} ${count === 1 ? 'Symbol' : 'Symbole'}` },
  es: { size: (count) => `${count} ${count === 1 ? 'símbolo' : 'símbolos'}` },
});
