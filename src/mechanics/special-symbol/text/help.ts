import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    choice:
      'Before the first free spin, one of the symbols below is drawn as the special symbol. It stays the same to the end, also through any extra spins. It is dealt with the rest of the round, before anything is shown: the book only reveals it.',
    spread: (lines: number): string =>
      `After a free spin’s ordinary wins, the reels that show the special symbol are counted. They need not be next to each other. If the symbol has a pay for that number, it covers those reels and wins that pay on each of the ${lines} lines.`,
    noWilds: 'A wild does not count as the special symbol.',
    choices: 'The symbols that can be drawn',
  },
  de: {
    choice:
      'Vor dem ersten Freispiel wird eines der Symbole unten als Spezialsymbol gezogen. Es bleibt bis zum Ende dasselbe, auch in weiteren Freispielen. Es steht mit der ganzen Runde fest, bevor etwas gezeigt wird: Das Buch deckt es nur auf.',
    spread: (lines) =>
      `Nach den gewöhnlichen Gewinnen eines Freispiels werden die Walzen gezählt, die das Spezialsymbol zeigen. Sie müssen nicht benachbart sein. Hat das Symbol für diese Anzahl einen Gewinn, füllt es diese Walzen und zahlt ihn auf jeder der ${lines} Linien.`,
    noWilds: 'Ein Joker zählt nicht als Spezialsymbol.',
    choices: 'Diese Symbole können gezogen werden',
  },
  es: {
    choice:
      'Antes del primer giro gratis se sortea uno de los símbolos de abajo como símbolo especial. Es el mismo hasta el final, también en los giros extra. Se decide con el resto de la ronda, antes de mostrar nada: el libro solo lo revela.',
    spread: (lines) =>
      `Tras los premios normales de un giro gratis, se cuentan los rodillos que muestran el símbolo especial. No tienen que ser contiguos. Si el símbolo tiene premio para ese número, cubre esos rodillos y lo paga en cada una de las ${lines} líneas.`,
    noWilds: 'Un comodín no cuenta como símbolo especial.',
    choices: 'Símbolos que pueden salir',
  },
});
