import { defineWords } from '../../../mechanic/client/words.ts';

export const words = defineWords({
  en: {
    lines: 'Paylines',
    onLines:
      'A line pays for like symbols on adjacent reels, starting from the leftmost. Each line pays once, and wins on different lines are added.',
    ways: 'Ways to win',
    perWay: 'Each amount is for one way, on that many reels in a row.',
    byWays:
      'There are no lines. A symbol pays when it shows in any row of adjacent reels, starting from the leftmost. Only its longest run is paid. The numbers of matching symbols on those reels are multiplied together, and every such way is paid.',
    clusters: 'Clusters',
    perCluster: 'Each amount is for one cluster of that many symbols.',
    byClusters:
      'A cluster is a group of like symbols that are joined side to side, across or down. Each cluster pays by its size, and the wins are added.',
    joinsSeveral: 'A wild can be part of several clusters at once.',
    anywhere:
      'Symbols pay wherever they land: only their number counts. Wins of different symbols are added.',
    leastCount: 'Symbols for a win',
    offTable: 'Some wins differ from these amounts, by a rule that was not supplied.',
    unseen:
      'Some wins are also multiplied by a number that nothing on the reels shows. It appears with the win. The rule for it was not supplied.',
    tumbles: 'Tumbles',
    tumble:
      'After a win the winning symbols burst. The rest fall, and new ones drop in from above. Tumbles go on for as long as there are new wins.',
    multipliers: 'Multipliers',
    wildMultipliers: 'Wild multipliers',
    carries: (name: string): string => `${name} can carry a multiplier.`,
    values: (list: string): string => `Its values include ${list}.`,
    multipliesLine: 'It multiplies each line win that the wild is part of.',
    addUp: 'If a win holds several, they are added.',
    asCells: 'When the ways are counted, the wild counts as that many symbols on its reel.',
    multipliesSpin:
      'When a winning spin is over, the values on the reels are added, and the spin’s win is multiplied by their sum.',
    expanding: 'Expanding wilds',
    expands: (name: string): string => `In free spins, ${name} grows to cover its whole reel.`,
    asLanded: 'It does so after the spin on which it lands. In that spin it counts as one cell.',
    stays: 'It stays there for the rest of the free spins.',
    redraws: 'Its multiplier can change on each spin.',
    spots: 'Multiplier spots',
    spotsMultiply: 'In free spins, a cluster’s win is multiplied by the sum of the multipliers on its cells.',
    spotsRise:
      'The first win on a cell leaves ×1 there, and each later win adds 1. These last until the free spins end.',
    scatter: 'Scatter',
    isScatter: (name: string): string => `${name} is the scatter.`,
    freeSpins: 'Free spins',
    spinCount: (spins: number): string => (spins === 1 ? '1 free spin' : `${spins} free spins`),
    trigger: 'Enough of them, anywhere on the reels, start free spins.',
    retrigger: 'During free spins, enough of them add more.',
    known: 'The numbers that are known are listed here.',
    starting: 'Scatters that start free spins',
    adding: 'Scatters during free spins',
    running: 'In free spins, a multiplier beside the reels applies to each win.',
    risesByTumble: 'It rises by 1 with each tumble.',
    restarts: 'It starts again at ×1 on each spin.',
    prizes: 'Prizes',
    carriesPrize: (name: string): string => `${name} can carry a prize.`,
    respins: 'Respins',
    reset: (respins: number): string =>
      `The feature starts with ${respins} respins. Prizes stay in place, and each respin that brings a new one sets the counter back to ${respins}.`,
    paid: 'When the respins are over, all the prizes on the board are paid, up to the most that the mode pays.',
    about: 'About these rules',
    elsewhere:
      'This game’s math was made elsewhere, and came without a description of its rules. Only what is known of them is stated here.',
  },
  de: {
    lines: 'Gewinnlinien',
    onLines:
      'Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend ganz links. Jede Linie zahlt einmal; Gewinne verschiedener Linien werden addiert.',
    ways: 'Gewinnwege',
    perWay: 'Jeder Betrag gilt für einen Weg über so viele benachbarte Walzen.',
    byWays:
      'Es gibt keine Linien. Ein Symbol zahlt, wenn es in beliebiger Reihe auf benachbarten Walzen erscheint, beginnend ganz links. Nur seine längste Folge zählt. Die Anzahlen der passenden Symbole auf diesen Walzen werden multipliziert, und jeder solche Weg wird bezahlt.',
    clusters: 'Cluster',
    perCluster: 'Jeder Betrag gilt für einen Cluster aus so vielen Symbolen.',
    byClusters:
      'Ein Cluster ist eine Gruppe gleicher Symbole, die waagerecht oder senkrecht aneinandergrenzen. Jeder Cluster zahlt nach seiner Größe, und die Gewinne werden addiert.',
    joinsSeveral: 'Ein Joker kann zu mehreren Clustern zugleich gehören.',
    anywhere:
      'Symbole zahlen an jeder Position: Nur ihre Anzahl zählt. Gewinne verschiedener Symbole werden addiert.',
    leastCount: 'Symbole für einen Gewinn',
    offTable: 'Manche Gewinne weichen von diesen Beträgen ab. Die Regel dafür wurde nicht mitgeliefert.',
    unseen:
      'Manche Gewinne werden außerdem mit einer Zahl multipliziert, die auf den Walzen nicht zu sehen ist. Sie erscheint mit dem Gewinn. Die Regel dafür wurde nicht mitgeliefert.',
    tumbles: 'Kaskaden',
    tumble:
      'Nach einem Gewinn zerspringen die Gewinnsymbole. Die übrigen fallen, und von oben rücken neue nach. Das geht so weiter, solange neue Gewinne entstehen.',
    multipliers: 'Multiplikatoren',
    wildMultipliers: 'Joker mit Multiplikator',
    carries: (name) => `Das Symbol ${name} kann einen Multiplikator tragen.`,
    values: (list) => `Zu den Werten gehören ${list}.`,
    multipliesLine: 'Er vervielfacht jeden Liniengewinn, an dem der Joker beteiligt ist.',
    addUp: 'Enthält ein Gewinn mehrere, werden sie addiert.',
    asCells: 'Beim Zählen der Gewinnwege gilt der Joker als so viele Symbole auf seiner Walze.',
    multipliesSpin:
      'Am Ende einer Drehung mit Gewinn werden alle Werte auf den Walzen addiert, und der Gewinn wird mit der Summe multipliziert.',
    expanding: 'Wachsende Joker',
    expands: (name) => `In den Freispielen wächst das Symbol ${name} über seine ganze Walze.`,
    asLanded: 'Das geschieht nach der Drehung, in der es landet. In dieser zählt es als ein Feld.',
    stays: 'Dort bleibt es bis zum Ende der Freispiele.',
    redraws: 'Sein Multiplikator kann sich bei jeder Drehung ändern.',
    spots: 'Multiplikatorfelder',
    spotsMultiply:
      'In den Freispielen wird der Gewinn eines Clusters mit der Summe der Multiplikatoren auf seinen Feldern multipliziert.',
    spotsRise:
      'Der erste Gewinn auf einem Feld hinterlässt dort ×1, und jeder weitere erhöht den Wert um 1. Die Werte bleiben bis zum Ende der Freispiele.',
    scatter: 'Scatter',
    isScatter: (name) => `Das Symbol ${name} ist der Scatter.`,
    freeSpins: 'Freispiele',
    spinCount: (spins) => (spins === 1 ? '1 Freispiel' : `${spins} Freispiele`),
    trigger: 'Genügend davon irgendwo auf den Walzen starten Freispiele.',
    retrigger: 'In den Freispielen bringen genügend davon weitere.',
    known: 'Die bekannten Anzahlen stehen hier.',
    starting: 'Scatter, die Freispiele starten',
    adding: 'Scatter in den Freispielen',
    running: 'In den Freispielen gilt ein Multiplikator neben den Walzen für jeden Gewinn.',
    risesByTumble: 'Er steigt mit jeder Kaskade um 1.',
    restarts: 'Bei jeder Drehung beginnt er wieder bei ×1.',
    prizes: 'Preise',
    carriesPrize: (name) => `Das Symbol ${name} kann einen Preis tragen.`,
    respins: 'Respins',
    reset: (respins) =>
      `Die Runde beginnt mit ${respins} Respins. Preise bleiben stehen, und jeder Respin mit einem neuen Preis setzt den Zähler auf ${respins} zurück.`,
    paid: 'Nach dem letzten Respin werden alle Preise auf dem Spielfeld gezahlt, bis zum Höchstgewinn des Modus.',
    about: 'Zu diesen Regeln',
    elsewhere:
      'Die Mathematik dieses Spiels stammt von anderer Seite und kam ohne Beschreibung ihrer Regeln. Hier steht nur, was davon bekannt ist.',
  },
  es: {
    lines: 'Líneas de premio',
    onLines:
      'Una línea paga por símbolos iguales en rodillos contiguos, empezando por el de la izquierda. Cada línea paga una vez, y los premios de distintas líneas se suman.',
    ways: 'Formas de ganar',
    perWay: 'Cada importe corresponde a una forma, en ese número de rodillos seguidos.',
    byWays:
      'No hay líneas. Un símbolo paga cuando aparece en cualquier fila de rodillos contiguos, empezando por el de la izquierda. Solo se paga su serie más larga. Las cantidades de símbolos coincidentes de esos rodillos se multiplican, y se pagan todas esas formas.',
    clusters: 'Grupos',
    perCluster: 'Cada importe corresponde a un grupo de ese número de símbolos.',
    byClusters:
      'Un grupo está formado por símbolos iguales unidos por sus lados, en horizontal o en vertical. Cada grupo paga según su tamaño, y los premios se suman.',
    joinsSeveral: 'Un comodín puede formar parte de varios grupos a la vez.',
    anywhere:
      'Los símbolos pagan en cualquier posición: solo cuenta cuántos hay. Los premios de distintos símbolos se suman.',
    leastCount: 'Símbolos para ganar',
    offTable: 'Algunos premios difieren de estos importes, según una regla que no se ha facilitado.',
    unseen:
      'Algunos premios se multiplican además por un número que no se ve en los rodillos. Aparece junto al premio. Su regla no se ha facilitado.',
    tumbles: 'Cascadas',
    tumble:
      'Tras un premio, los símbolos ganadores estallan. Los demás caen y entran otros nuevos desde arriba. Las cascadas siguen mientras haya premios nuevos.',
    multipliers: 'Multiplicadores',
    wildMultipliers: 'Comodines con multiplicador',
    carries: (name) => `El símbolo ${name} puede llevar un multiplicador.`,
    values: (list) => `Entre sus valores están ${list}.`,
    multipliesLine: 'Se aplica a cada premio de línea del que forma parte el comodín.',
    addUp: 'Si un premio contiene varios, se suman.',
    asCells: 'Al contar las formas de ganar, el comodín vale por ese número de símbolos en su rodillo.',
    multipliesSpin:
      'Al terminar un giro con premio se suman los valores de los rodillos, y el premio se multiplica por esa suma.',
    expanding: 'Comodines expansivos',
    expands: (name) => `En los giros gratis, el símbolo ${name} crece hasta cubrir todo su rodillo.`,
    asLanded: 'Lo hace tras el giro en el que cae. En ese giro cuenta como una sola casilla.',
    stays: 'Se queda ahí hasta el final de los giros gratis.',
    redraws: 'Su multiplicador puede cambiar en cada giro.',
    spots: 'Casillas multiplicadoras',
    spotsMultiply:
      'En los giros gratis, el premio de un grupo se multiplica por la suma de los multiplicadores de sus casillas.',
    spotsRise:
      'El primer premio en una casilla deja en ella ×1, y cada premio posterior suma 1. Duran hasta el final de los giros gratis.',
    scatter: 'Scatter',
    isScatter: (name) => `El símbolo ${name} es el scatter.`,
    freeSpins: 'Giros gratis',
    spinCount: (spins) => (spins === 1 ? '1 giro gratis' : `${spins} giros gratis`),
    trigger: 'Con suficientes en cualquier posición empiezan los giros gratis.',
    retrigger: 'Durante los giros gratis, con suficientes se añaden más.',
    known: 'Aquí figuran las cantidades conocidas.',
    starting: 'Scatters que inician giros gratis',
    adding: 'Scatters durante los giros gratis',
    running: 'En los giros gratis, un multiplicador junto a los rodillos se aplica a cada premio.',
    risesByTumble: 'Sube 1 con cada cascada.',
    restarts: 'Vuelve a ×1 en cada giro.',
    prizes: 'Premios',
    carriesPrize: (name) => `El símbolo ${name} puede llevar un premio.`,
    respins: 'Regiros',
    reset: (respins) =>
      `La ronda empieza con ${respins} regiros. Los premios se quedan en su sitio, y cada regiro que trae uno nuevo devuelve el contador a ${respins}.`,
    paid: 'Al acabar los regiros se pagan todos los premios del tablero, hasta el máximo del modo.',
    about: 'Sobre estas reglas',
    elsewhere:
      'Las matemáticas de este juego se hicieron en otro lugar y llegaron sin una descripción de sus reglas. Aquí solo figura lo que se sabe de ellas.',
  },
});
