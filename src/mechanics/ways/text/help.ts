import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    fact: 'Ways to win',
    title: (ways: string): string => `${ways} ways to win`,
    upTo: (ways: string): string => `Up to ${ways}`,
    perWay: 'Each amount is for one way, on that many reels in a row.',
    rule: 'There are no lines. A symbol pays when it shows in any row of adjacent reels, starting from the leftmost. Only its longest run of reels is paid, and wins of different symbols are added.',
    count:
      'A way takes one matching symbol from each reel of the run. So the numbers of matching symbols on those reels are multiplied together, and every way is paid.',
    example: (sum: string): string => `For example, these symbols make ${sum}.`,
    wildRule: (name: string): string =>
      `${name} stands in for any symbol that pays by ways. It has no ways of its own, so a way of wilds alone does not count.`,
  },
  de: {
    fact: 'Gewinnwege',
    title: (ways) => `${ways} Gewinnwege`,
    upTo: (ways) => `Bis zu ${ways}`,
    perWay: 'Jeder Betrag gilt für einen Weg über so viele benachbarte Walzen.',
    rule: 'Es gibt keine Linien. Ein Symbol zahlt, wenn es in beliebiger Reihe auf benachbarten Walzen erscheint, beginnend ganz links. Nur seine längste Folge von Walzen zählt; Gewinne verschiedener Symbole werden addiert.',
    count:
      'Ein Weg besteht aus je einem passenden Symbol von jeder Walze der Folge. Die Anzahlen der passenden Symbole auf diesen Walzen werden also multipliziert, und jeder Weg wird bezahlt.',
    example: (sum) => `Diese Symbole ergeben zum Beispiel ${sum}.`,
    wildRule: (name) =>
      `Das Symbol ${name} ersetzt jedes Symbol, das auf Gewinnwegen zahlt. Ein Weg, der nur aus Jokern besteht, zählt nicht.`,
  },
  es: {
    fact: 'Formas de ganar',
    title: (ways) => `${ways} formas de ganar`,
    upTo: (ways) => `Hasta ${ways}`,
    perWay: 'Cada importe corresponde a una forma, en ese número de rodillos seguidos.',
    rule: 'No hay líneas. Un símbolo paga cuando aparece en cualquier fila de rodillos contiguos, empezando por el de la izquierda. Solo se paga su serie de rodillos más larga, y los premios de distintos símbolos se suman.',
    count:
      'Una forma toma un símbolo coincidente de cada rodillo de la serie. Por eso se multiplican las cantidades de símbolos coincidentes de esos rodillos, y se pagan todas las formas.',
    example: (sum) => `Por ejemplo, estos símbolos dan ${sum}.`,
    wildRule: (name) =>
      `El símbolo ${name} sustituye a cualquier símbolo que pague por formas. Una forma compuesta solo de comodines no cuenta.`,
  },
});
