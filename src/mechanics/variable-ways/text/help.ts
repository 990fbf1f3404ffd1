import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Variable ways',
    plainTitle: 'Changing reels',
    range: (least: number, most: number): string => `${least} to ${most}`,
    rule: (heights: string): string =>
      `On every spin, each reel shows ${heights} symbols. That number is drawn for each reel by itself, and the numbers need not be equally likely.`,
    tumbles: 'A reel keeps its number of symbols through the tumbles of that spin.',
    ways: (least: string, most: string): string =>
      `The numbers of symbols on all reels, multiplied together, are the spin’s ways to win: from ${least} to ${most}. The counter above the reels shows them. The bet is the same however many there are.`,
  },
  de: {
    title: 'Variable Gewinnwege',
    plainTitle: 'Wechselnde Walzen',
    range: (least, most) => `${least} bis ${most}`,
    rule: (heights) =>
      `Bei jeder Drehung zeigt jede Walze ${heights} Symbole. Diese Anzahl wird für jede Walze einzeln gezogen; die Anzahlen müssen nicht gleich wahrscheinlich sein.`,
    tumbles: 'Eine Walze behält ihre Anzahl in allen Kaskaden dieser Drehung.',
    ways: (least, most) =>
      `Die Anzahlen aller Walzen ergeben miteinander multipliziert die Gewinnwege der Drehung: ${least} bis ${most}. Der Zähler über den Walzen zeigt sie an. Der Einsatz bleibt dabei immer gleich.`,
  },
  es: {
    title: 'Formas variables',
    plainTitle: 'Rodillos cambiantes',
    range: (least, most) => `de ${least} a ${most}`,
    rule: (heights) =>
      `En cada giro, cada rodillo muestra ${heights} símbolos. Esa cantidad se sortea por separado para cada rodillo, y no todas tienen por qué ser igual de probables.`,
    tumbles: 'Un rodillo conserva su cantidad de símbolos durante las cascadas de ese giro.',
    ways: (least, most) =>
      `Las cantidades de todos los rodillos, multiplicadas entre sí, son las formas de ganar del giro: de ${least} a ${most}. El contador sobre los rodillos las muestra. La apuesta es la misma haya las que haya.`,
  },
});
