import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    title: 'Cash and collectors',
    rule: (cash: string, collector: string): string =>
      `Each ${cash} lands with a value. Each ${collector} in view pays the sum of all those values, wherever they lie.`,
    alone: 'Without a collector, the values pay nothing.',
    alsoPays: (cash: string): string => `${cash} also wins as the paytable says, whatever its value.`,
    freeSpinsOnly: 'Values are collected only during free spins.',
    lastBoard: 'They are collected when the tumbles are over, from the symbols that are still there.',
    expanded: 'A collector that covers its reel counts once.',
    unmultiplied: 'Multiplier symbols do not multiply collected values.',
    values: 'Values',
    freeValues: 'Values in free spins',
    trailTitle: 'The collectors’ trail',
    trail: (collector: string, every: number): string =>
      `During free spins, each ${collector} that lands joins the trail above the reels, whether or not it has collected anything. Each step takes ${every} of them.`,
    multiplier:
      'A step’s multiplier applies to the values collected from the next spin on, and to no other win.',
    end: 'The trail ends at its last step, and is emptied when the free spins are over.',
    collectors: 'Collectors',
    spins: (spins: number): string => (spins === 1 ? '+1 free spin' : `+${spins} free spins`),
  },
  de: {
    title: 'Werte und Sammler',
    rule: (cash, collector) =>
      `Jedes Symbol ${cash} landet mit einem Wert. Jedes sichtbare Symbol ${collector} zahlt die Summe all dieser Werte, egal wo sie liegen.`,
    alone: 'Ohne Sammler zahlen die Werte nichts.',
    alsoPays: (cash) => `Das Symbol ${cash} gewinnt außerdem laut Gewinntabelle, unabhängig von seinem Wert.`,
    freeSpinsOnly: 'Werte werden nur in Freispielen gesammelt.',
    lastBoard: 'Gesammelt wird, wenn nichts mehr nachfällt, mit den Symbolen, die dann noch da sind.',
    expanded: 'Ein Sammler, der seine Walze bedeckt, zählt einmal.',
    unmultiplied: 'Multiplikator-Symbole multiplizieren gesammelte Werte nicht.',
    values: 'Werte',
    freeValues: 'Werte in Freispielen',
    trailTitle: 'Die Sammlerleiste',
    trail: (collector, every) =>
      `In Freispielen kommt jedes landende Symbol ${collector} auf die Leiste über den Walzen, auch wenn es nichts gesammelt hat. Jede Stufe braucht ${every} davon.`,
    multiplier:
      'Der Multiplikator einer Stufe gilt ab dem nächsten Spiel für gesammelte Werte, und für keinen anderen Gewinn.',
    end: 'Die Leiste endet mit ihrer letzten Stufe und wird nach den Freispielen geleert.',
    collectors: 'Sammler',
    spins: (spins) => (spins === 1 ? '+1 Freispiel' : `+${spins} Freispiele`),
  },
  es: {
    title: 'Valores y recolectores',
    rule: (cash, collector) =>
      `Cada símbolo ${cash} cae con un valor. Cada símbolo ${collector} a la vista paga la suma de todos esos valores, estén donde estén.`,
    alone: 'Sin un recolector, los valores no pagan nada.',
    alsoPays: (cash) => `El símbolo ${cash} también gana según la tabla de premios, sea cual sea su valor.`,
    freeSpinsOnly: 'Los valores solo se recogen durante los giros gratis.',
    lastBoard: 'Se recogen al terminar las cascadas, con los símbolos que siguen en el tablero.',
    expanded: 'Un recolector que cubre su rodillo cuenta una sola vez.',
    unmultiplied: 'Los símbolos multiplicadores no multiplican los valores recogidos.',
    values: 'Valores',
    freeValues: 'Valores en los giros gratis',
    trailTitle: 'El marcador de recolectores',
    trail: (collector, every) =>
      `Durante los giros gratis, cada símbolo ${collector} que cae se suma al marcador sobre los rodillos, aunque no haya recogido nada. Cada nivel requiere ${every}.`,
    multiplier:
      'El multiplicador de un nivel se aplica a los valores recogidos desde el giro siguiente, y a ningún otro premio.',
    end: 'El marcador termina en su último nivel y se vacía al acabar los giros gratis.',
    collectors: 'Recolectores',
    spins: (spins) => (spins === 1 ? '+1 giro gratis' : `+${spins} giros gratis`),
  },
});
