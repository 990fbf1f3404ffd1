import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    titles: { sticky: 'Sticky wilds', walks: 'Walking wilds', respins: 'Wild respins' },
    off: 'No wild is held for the next spin.',
    sticky: (name: string): string =>
      `When ${name} lands in free spins, it stays in its place until the free spins end.`,
    staysForRespins: (name: string): string => `${name} stays in its place for any respins that follow.`,
    walks: (name: string): string =>
      `Whenever another spin of the same round follows, ${name} moves one reel to the left. From the first reel it leaves the board.`,
    walkRespins: (name: string): string =>
      `Every spin that shows ${name} is followed by a respin, until the last one has left.`,
    respins: (name: string): string =>
      `When ${name} lands, it holds its place and the reels spin again. Each respin that brings one or more new ones gives another.`,
    free: 'Respins cost nothing, and their wins are added up.',
    inFreeSpins: 'A respin does not use up a free spin.',
    most: (count: string): string => `At most ${count} respins follow one spin.`,
    triggers:
      'A respin can start or extend a feature like any other spin. A feature starts at once, and a respin that is still due follows it.',
    wholeReel: 'A wild that has covered its reel is held with the whole reel.',
    multiplier: 'A held wild keeps its multiplier.',
    blocked: 'A walking wild also leaves if another held wild is in its way.',
    shorter: 'On a reel that is too short for its row, a walking wild takes the lowest row.',
    keepsHeight: 'A reel with a held wild keeps its height.',
    hidden: 'A symbol that stops behind a held wild does not count.',
  },
  de: {
    titles: { sticky: 'Haftende Joker', walks: 'Wandernde Joker', respins: 'Joker-Respins' },
    off: 'Kein Joker bleibt für den nächsten Dreh stehen.',
    sticky: (name) => `Landet das Symbol ${name} in den Freispielen, bleibt es bis zu deren Ende stehen.`,
    staysForRespins: (name) => `Das Symbol ${name} bleibt für alle folgenden Respins stehen.`,
    walks: (name) =>
      `Folgt in derselben Runde ein weiterer Dreh, wandert das Symbol ${name} eine Walze nach links. Von der ersten Walze aus verlässt es das Spielfeld.`,
    walkRespins: (name) =>
      `Auf jeden Dreh, der das Symbol ${name} zeigt, folgt ein Respin, bis das letzte das Spielfeld verlassen hat.`,
    respins: (name) =>
      `Landet das Symbol ${name}, bleibt es stehen, und die Walzen drehen sich erneut. Jeder Respin, der mindestens ein neues bringt, gibt einen weiteren.`,
    free: 'Respins kosten nichts, und ihre Gewinne werden addiert.',
    inFreeSpins: 'Ein Respin verbraucht kein Freispiel.',
    most: (count) => `Auf einen Dreh folgen höchstens ${count} Respins.`,
    triggers:
      'Ein Respin kann wie jeder Dreh einen Bonus starten oder verlängern. Ein Bonus beginnt sofort, und ein noch ausstehender Respin folgt danach.',
    wholeReel: 'Hat ein Joker seine Walze bedeckt, wird die ganze Walze gehalten.',
    multiplier: 'Ein gehaltener Joker behält seinen Multiplikator.',
    blocked: 'Ein wandernder Joker verschwindet auch, wenn ihm ein anderer gehaltener Joker im Weg steht.',
    shorter: 'Ist eine Walze für seine Reihe zu kurz, nimmt ein wandernder Joker die unterste Reihe.',
    keepsHeight: 'Eine Walze mit einem gehaltenen Joker behält ihre Höhe.',
    hidden: 'Ein Symbol, das hinter einem gehaltenen Joker hält, zählt nicht.',
  },
  es: {
    titles: { sticky: 'Comodines fijos', walks: 'Comodines andantes', respins: 'Regiros con comodín' },
    off: 'Ningún comodín se queda para el giro siguiente.',
    sticky: (name) =>
      `Si el símbolo ${name} cae en los giros gratis, se queda en su sitio hasta que terminan.`,
    staysForRespins: (name) => `El símbolo ${name} se queda en su sitio en los regiros que sigan.`,
    walks: (name) =>
      `Siempre que sigue otro giro en la misma ronda, el símbolo ${name} avanza un rodillo hacia la izquierda. Desde el primer rodillo sale del tablero.`,
    walkRespins: (name) =>
      `A cada giro que muestra el símbolo ${name} le sigue un regiro, hasta que sale el último.`,
    respins: (name) =>
      `Cuando cae el símbolo ${name}, se queda en su sitio y los rodillos giran de nuevo. Cada regiro que trae uno nuevo o más da otro.`,
    free: 'Los regiros no cuestan nada y sus premios se suman.',
    inFreeSpins: 'Un regiro no gasta un giro gratis.',
    most: (count) => `A un giro le siguen como máximo ${count} regiros.`,
    triggers:
      'Un regiro puede activar o alargar un bono como cualquier otro giro. El bono empieza enseguida, y el regiro pendiente se juega después.',
    wholeReel: 'Si un comodín ha cubierto su rodillo, se retiene el rodillo entero.',
    multiplier: 'Un comodín retenido conserva su multiplicador.',
    blocked: 'Un comodín andante también sale si otro comodín retenido le cierra el paso.',
    shorter: 'En un rodillo demasiado corto para su fila, un comodín andante ocupa la fila más baja.',
    keepsHeight: 'Un rodillo con un comodín retenido conserva su altura.',
    hidden: 'Un símbolo que se detiene detrás de un comodín retenido no cuenta.',
  },
});
