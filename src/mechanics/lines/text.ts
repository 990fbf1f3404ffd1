import { defineWords } from '../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Paylines',
    all: (lines: number): string => `All ${lines} lines are always in play.`,
    rules: {
      left: 'A line pays for like symbols on adjacent reels, starting from the leftmost. Only the highest win on each line is paid, and wins on different lines are added.',
      both: 'A line pays for like symbols on adjacent reels, starting from the leftmost or from the rightmost. It pays its highest win from each end. Where one symbol and wilds fill the whole line, only the better of the two is paid. Wins on different lines are added.',
      adjacent:
        'A line pays for like symbols on adjacent reels, starting on any reel. Only the highest win on each line is paid, and wins on different lines are added.',
    },
    line: (number: number, rows: string): string => `Line ${number}: rows ${rows}`,
    wildRule: (name: string): string => `${name} stands in for any symbol that pays on a line.`,
  },
  de: {
    title: 'Gewinnlinien',
    all: (lines) => `Alle ${lines} Linien sind immer aktiv.`,
    rules: {
      left: 'Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend ganz links. Je Linie zählt nur der höchste Gewinn; Gewinne verschiedener Linien werden addiert.',
      both: 'Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend ganz links oder ganz rechts. Von jedem Ende zählt ihr höchster Gewinn. Füllen ein Symbol und Joker die ganze Linie, zählt nur der höhere der beiden. Gewinne verschiedener Linien werden addiert.',
      adjacent:
        'Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend auf einer beliebigen Walze. Je Linie zählt nur der höchste Gewinn; Gewinne verschiedener Linien werden addiert.',
    },
    line: (number, rows) => `Linie ${number}: Reihen ${rows}`,
    wildRule: (name) => `Das Symbol ${name} ersetzt jedes Symbol, das auf einer Linie zahlt.`,
  },
  es: {
    title: 'Líneas de premio',
    all: (lines) => `Las ${lines} líneas están siempre activas.`,
    rules: {
      left: 'Una línea paga por símbolos iguales en rodillos contiguos, empezando por el de la izquierda. Solo se paga el mayor premio de cada línea, y los de distintas líneas se suman.',
      both: 'Una línea paga por símbolos iguales en rodillos contiguos, empezando por el de la izquierda o por el de la derecha. Se paga su mayor premio desde cada extremo. Si un solo símbolo y los comodines llenan toda la línea, solo se paga el mayor de los dos. Los premios de distintas líneas se suman.',
      adjacent:
        'Una línea paga por símbolos iguales en rodillos contiguos, empezando en cualquier rodillo. Solo se paga el mayor premio de cada línea, y los de distintas líneas se suman.',
    },
    line: (number, rows) => `Línea ${number}: filas ${rows}`,
    wildRule: (name) => `El símbolo ${name} sustituye a cualquier símbolo que pague en línea.`,
  },
});
