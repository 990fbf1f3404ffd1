import { defineWords } from '../../../mechanic/client.ts';

export const words = defineWords({
  en: {
    title: 'Special symbol',
    rule: 'It covers its reels and pays on every line.',
    lines: (count: number): string => (count === 1 ? '1 line' : `${count} lines`),
    chosen: (name: string): string => `The special symbol is ${name}.`,
    spreads: (name: string, reels: number): string =>
      `${name} covers ${reels} of the reels and pays on every line.`,
  },
  de: {
    title: 'Spezialsymbol',
    rule: 'Es füllt seine Walzen und zahlt auf allen Linien.',
    lines: (count) => (count === 1 ? '1 Linie' : `${count} Linien`),
    chosen: (name) => `Das Spezialsymbol ist ${name}.`,
    spreads: (name, reels) => `${name} füllt ${reels} der Walzen und zahlt auf allen Linien.`,
  },
  es: {
    title: 'Símbolo especial',
    rule: 'Cubre sus rodillos y paga en todas las líneas.',
    lines: (count) => (count === 1 ? '1 línea' : `${count} líneas`),
    chosen: (name) => `El símbolo especial es ${name}.`,
    spreads: (name, reels) => `${name} cubre ${reels} de los rodillos y paga en todas las líneas.`,
  },
});
