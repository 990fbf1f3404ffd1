import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Paylines',
    rule: (lines: number): string =>
      `All ${lines} lines are always in play. A line pays for like symbols on adjacent reels, starting from the leftmost. Only the highest win on each line is paid, and wins on different lines are added.`,
    line: (number: number, rows: string): string => `Line ${number}: rows ${rows}`,
    wildRule: (name: string): string => `${name} stands in for any symbol that pays on a line.`,
  },
  de: {
    title: 'Gewinnlinien',
    rule: (lines) =>
      `Alle ${lines} Linien sind immer aktiv. Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend ganz links. Je Linie zählt nur der höchste Gewinn; Gewinne verschiedener Linien werden addiert.`,
    line: (number, rows) => `Linie ${number}: Reihen ${rows}`,
    wildRule: (name) => `Das Symbol ${name} ersetzt jedes Symbol, das auf einer Linie zahlt.`,
  },
  es: {
    title: 'Líneas de premio',
    rule: (lines) =>
      `Las ${lines} líneas están siempre activas. Una línea paga por símbolos iguales en rodillos contiguos, empezando por el de la izquierda. Solo se paga el mayor premio de cada línea, y los de distintas líneas se suman.`,
    line: (number, rows) => `Línea ${number}: filas ${rows}`,
    wildRule: (name) => `El símbolo ${name} sustituye a cualquier símbolo que pague en línea.`,
  },
});
