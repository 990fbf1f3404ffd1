import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Expanding wilds',
    rule: (name: string): string =>
      `When ${name} lands, it grows to cover its whole reel before wins are read.`,
    off: 'No wild grows over its reel.',
    topmost: 'If several land on one reel, the topmost covers it.',
    multiplier: 'Every cell of the reel then has that wild’s multiplier.',
    counted: (names: string): string => `Under a wild, these symbols still count as they landed: ${names}.`,
  },
  de: {
    title: 'Wachsende Joker',
    rule: (name) =>
      `Landet das Symbol ${name}, wächst es über seine ganze Walze, bevor Gewinne gewertet werden.`,
    off: 'Kein Joker wächst über seine Walze.',
    topmost: 'Landen mehrere auf einer Walze, bedeckt sie der oberste.',
    multiplier: 'Jedes Feld der Walze trägt dann den Multiplikator dieses Jokers.',
    counted: (names) => `Diese Symbole zählen auch unter einem Joker so, wie sie gelandet sind: ${names}.`,
  },
  es: {
    title: 'Comodines expansivos',
    rule: (name) =>
      `Cuando cae el símbolo ${name}, crece hasta cubrir todo su rodillo antes de evaluar los premios.`,
    off: 'Ningún comodín crece sobre su rodillo.',
    topmost: 'Si caen varios en un rodillo, lo cubre el de más arriba.',
    multiplier: 'Cada casilla del rodillo lleva entonces el multiplicador de ese comodín.',
    counted: (names) => `Estos símbolos siguen contando bajo un comodín tal como cayeron: ${names}.`,
  },
});
