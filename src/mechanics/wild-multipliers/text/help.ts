import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Wild multipliers',
    fixed: (name: string, factor: string): string => `${name} carries a multiplier of ${factor}.`,
    drawn: (name: string, factors: string): string => `${name} draws a multiplier as it lands: ${factors}.`,
    off: 'No wild carries a multiplier.',
    onLines: 'A multiplier works on each line win that its wild is part of.',
    onWins: 'A multiplier works on each win that its wild is part of.',
    largest: 'If a win holds several, only the largest counts.',
    sum: 'If a win holds several, they are added.',
    product: 'If a win holds several, they are multiplied together.',
    ownPay:
      'A run of wilds alone pays its own amount, which their multipliers never raise. A line pays either that or the multiplied win, whichever is more, and the wilds’ own amount if the two are equal.',
    onWays: (factor: string, count: string): string =>
      `When the ways are counted, a wild with ${factor} counts as ${count} symbols on its reel.`,
  },
  de: {
    title: 'Joker mit Multiplikator',
    fixed: (name, factor) => `Das Symbol ${name} trägt den Multiplikator ${factor}.`,
    drawn: (name, factors) =>
      `Das Symbol ${name} erhält beim Landen einen zufälligen Multiplikator: ${factors}.`,
    off: 'Kein Joker trägt einen Multiplikator.',
    onLines: 'Ein Multiplikator vervielfacht jeden Liniengewinn, an dem sein Joker beteiligt ist.',
    onWins: 'Ein Multiplikator vervielfacht jeden Gewinn, an dem sein Joker beteiligt ist.',
    largest: 'Enthält ein Gewinn mehrere, zählt nur der größte.',
    sum: 'Enthält ein Gewinn mehrere, werden sie addiert.',
    product: 'Enthält ein Gewinn mehrere, werden sie miteinander multipliziert.',
    ownPay:
      'Eine Folge nur aus Jokern zahlt ihren eigenen Betrag, den ihre Multiplikatoren nie erhöhen. Eine Linie zahlt entweder diesen oder den vervielfachten Gewinn, je nachdem, welcher höher ist; bei Gleichstand den der Joker.',
    onWays: (factor, count) =>
      `Beim Zählen der Gewinnwege gilt ein Joker mit ${factor} als ${count} Symbole auf seiner Walze.`,
  },
  es: {
    title: 'Comodines con multiplicador',
    fixed: (name, factor) => `El símbolo ${name} lleva un multiplicador de ${factor}.`,
    drawn: (name, factors) => `El símbolo ${name} recibe al caer un multiplicador al azar: ${factors}.`,
    off: 'Ningún comodín lleva multiplicador.',
    onLines: 'Un multiplicador se aplica a cada premio de línea del que forma parte su comodín.',
    onWins: 'Un multiplicador se aplica a cada premio del que forma parte su comodín.',
    largest: 'Si un premio contiene varios, solo cuenta el mayor.',
    sum: 'Si un premio contiene varios, se suman.',
    product: 'Si un premio contiene varios, se multiplican entre sí.',
    ownPay:
      'Una serie solo de comodines paga su propio importe, que sus multiplicadores nunca aumentan. Una línea paga el mayor entre ese importe y el premio multiplicado; si son iguales, el de los comodines.',
    onWays: (factor, count) =>
      `Al contar las formas de ganar, un comodín con ${factor} vale por ${count} símbolos en su rodillo.`,
  },
});
