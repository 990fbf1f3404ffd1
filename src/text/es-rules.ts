import type { Rules } from './en-rules.ts';

export const rules: Rules = {
  hold: {
    title: 'Retén y gana',
    trigger: (count, respins) =>
      `${count} o más monedas de cualquier tipo, en cualquier posición, inician ${respins} regiros. Las monedas solo pagan en este bono.`,
    cycle: (respins) =>
      `Las monedas quedan fijas y cada casilla vacía gira por separado. Cada moneda nueva devuelve el contador a ${respins}. Cuando el contador se agota o el tablero se llena, se pagan todas las monedas.`,
    values: 'Valores de las monedas',
    jackpots: 'Jackpots',
    jackpotRule: 'Una moneda de jackpot paga el premio fijo de su nivel.',
    fullBoard: (prize) => `Llenar todas las casillas añade ${prize} a las monedas.`,
    mystery: 'Monedas boca abajo',
    turns: {
      landing: 'Una moneda boca abajo se descubre en cuanto cae.',
      end: 'Una moneda boca abajo queda fija como las demás y se descubre al terminar los regiros.',
    },
    shared: 'Las que se descubren juntas muestran el mismo premio.',
    separate: 'Cada una muestra su propio premio.',
    prizes: 'Premios posibles',
    acting: 'Monedas especiales',
    order:
      'Las monedas que actúan a la vez lo hacen en el orden mostrado. Ninguna actúa sobre sí misma ni sobre una moneda vaciada.',
    when: { landing: 'Al caer', respin: 'Al caer y tras cada regiro', end: 'Al terminar los regiros' },
    every: {
      all: 'todas las demás monedas',
      cash: 'todas las demás monedas de dinero',
      tiers: 'todas las monedas de jackpot',
    },
    everyCash: 'Las monedas especiales cuentan como monedas de dinero.',
    some: (count, targets) =>
      `un máximo de ${count} ${{ all: 'monedas', cash: 'monedas de dinero', tiers: 'monedas de jackpot' }[targets]} al azar`,
    does: {
      collector: (when, targets) =>
        `${when}, suma a su valor el de ${targets}. Esas monedas quedan vacías, pero siguen ocupando su casilla.`,
      payer: (when, targets, amounts) =>
        `${when}, añade ${amounts} a ${targets}. Las monedas de jackpot no cambian.`,
      multiplier: (when, targets, factors) =>
        `${when}, multiplica ${targets} por ${factors}. Las monedas de jackpot no cambian.`,
      upgrader: (when, targets) =>
        `${when}, elige ${targets} y sube un nivel cada jackpot. El nivel más alto no cambia.`,
      spawner: (when, _targets, counts) =>
        `${when}, coloca ${counts} monedas nuevas en casillas vacías, lo que reinicia el contador.`,
    },
    worth: (value) => `Por sí misma vale ${value}.`,
    factors: 'Multiplicadores de casilla',
    factorRule: (values) =>
      `En cualquier casilla puede caer un multiplicador de ${values}. No ocupa sitio ni reinicia el contador. Al final multiplica lo que haya entonces en esa casilla, jackpots incluidos; una moneda vaciada no vale nada.`,
    combine: {
      add: 'Los multiplicadores de una misma casilla se suman.',
      multiply: 'Los multiplicadores de una misma casilla se multiplican entre sí.',
      replace: 'Cada casilla conserva el mayor multiplicador que haya caído en ella.',
    },
    extraSpins: 'Regiros extra',
    extraRule: (spins) =>
      `Este símbolo suma ${spins} al contador y deja su casilla vacía. La siguiente moneda devuelve igualmente el contador a su valor habitual.`,
    rows: 'Más filas',
    row: {
      top: (coins) => `Con ${coins} monedas se abre una fila arriba.`,
      bottom: (coins) => `Con ${coins} monedas se abre una fila abajo.`,
    },
  },
  help: {
    chapters: { pays: 'Premios', features: 'Funciones', odds: 'Retorno', guide: 'Controles' },
    contents: 'Contenido',
    leastCount: 'Símbolos para ganar',
    paytable: 'Tabla de premios',
    atBet: (bet) => `Los premios se muestran para tu apuesta de ${bet} y como múltiplos de la apuesta total.`,
    wild: 'Comodín',
    wildRule: (name) => `El símbolo ${name} sustituye a cualquier símbolo que pague en línea.`,
    wildRuleNoLines: (name) => `El símbolo ${name} sustituye a cualquier símbolo que pague.`,
    wildExcept: (names) => `No sustituye a: ${names}.`,
    lines: 'Líneas de premio',
    linesRule: (lines) =>
      `Las ${lines} líneas están siempre activas. Una línea paga por símbolos iguales en rodillos contiguos, empezando por el de la izquierda. Solo se paga el mayor premio de cada línea, y los de distintas líneas se suman.`,
    line: (number, rows) => `Línea ${number}: filas ${rows}`,
    anywhereRule:
      'Los símbolos pagan en cualquier posición: solo cuenta cuántos hay. Los premios de distintos símbolos se suman.',
    jackpot: 'Jackpot',
    jackpotRule: (name, least) =>
      `${least} o más símbolos ${name} en cualquier posición ganan un jackpot. Solo se paga el nivel más alto, que se suma a los demás premios.`,
    scatter: 'Scatter',
    scatterRule: (name) =>
      `El símbolo ${name} paga en cualquier posición. Solo cuenta su mayor premio, que se suma a los demás.`,
    tumble: 'Cascadas',
    tumbleRule:
      'Tras un premio, los símbolos ganadores estallan. Los demás caen y entran otros nuevos desde arriba. Las cascadas siguen mientras haya premios nuevos.',
    tumbleStay: (names) => `${names} nunca estallan. Se cuentan tras la última cascada.`,
    multipliers: 'Multiplicadores',
    multiplierRule: (name) =>
      `Cada símbolo ${name} cae con un valor. Al terminar un giro con premio se suman los valores de los rodillos, y el premio se multiplica por esa suma.`,
    values: 'Valores posibles',
    freeValues: 'Valores posibles en los giros gratis',
    freeSpins: 'Giros gratis',
    freeSpinsRule: (name, count, spins) =>
      `El símbolo ${name} es el scatter. ${count} o más en cualquier posición otorgan ${spins} giros gratis con la misma apuesta.`,
    retriggerRule: (count, spins) =>
      `Durante los giros gratis, ${count} o más scatters añaden ${spins} giros.`,
    runningRule: (name) =>
      `En los giros gratis, cada símbolo ${name} suma su valor a un multiplicador acumulado, también en giros sin premio. Se aplica a cada giro con premio hasta el final. Mientras esté vacío, los premios se pagan tal cual.`,
    buy: 'Compra del bono',
    buyRule: (what, price, times) =>
      `Puedes iniciar ${what} al instante por ${price}, es decir, ${times} tu apuesta.`,
    odds: 'Retorno y premio máximo',
    rtp: 'Retorno al jugador (RTP)',
    buyRtp: 'RTP del bono comprado',
    exact: 'exacto',
    simulated: (margin) => `simulado, ±${margin}`,
    stated: 'según sus autores',
    noPays: 'No se ha facilitado la tabla de premios de este juego.',
    wildMultiplierRule: (name) =>
      `${name} puede llevar un multiplicador. Los de un mismo premio de línea se suman y lo multiplican.`,
    wildMultiplierRuleNoLines: (name) =>
      `${name} puede llevar un multiplicador, que aumenta los premios de los que forma parte.`,
    unstatedFreeSpins: (name) =>
      `${name} es el scatter. Con suficientes empiezan los giros gratis, o se añaden más. El juego muestra cuántos.`,
    shownMultiplierRule:
      'Si en los giros gratis aparece un multiplicador junto a los rodillos, se aplica a cada premio.',
    capOnlyRule: (times) => `Una ronda paga como máximo ${times} la apuesta.`,
    disclaimer:
      'El servidor del juego decide cada resultado, y esta pantalla solo lo ilustra. Hace falta conexión para jugar. Si se corta, espera a que el juego vuelva a conectarse. Al recargar se termina cualquier ronda que siga abierta. El retorno es un promedio de muchísimas jugadas. Un fallo de funcionamiento anula todos los premios y jugadas.',
    notMeasured: 'El RTP de esta versión del juego no está medido.',
    hitRate: 'Rondas con premio',
    featureOdds: 'Bono',
    maxWin: 'Premio máximo',
    maxWinOdds: 'Probabilidad del premio máximo',
    oneIn: (rounds) => `1 entre ${rounds}`,
    aboutOneIn: (rounds) => `aprox. 1 entre ${rounds}`,
    capRule: (times) => `Una ronda que alcanza ${times} la apuesta termina al instante y paga esa cantidad.`,
    longRun: 'El RTP es una media de muchísimas rondas. Cada ronda es independiente de la anterior.',
    bigWins: 'Grandes premios',
    bigWinRule:
      'A partir de estos múltiplos de la apuesta, un premio recibe un título. El título no añade nada al premio.',
    bigWinBought: 'Un bono comprado solo lo recibe si gana más de lo que costó.',
    bigWinTaps: 'Mientras se cuenta un gran premio, un toque salta al total y otro lo cierra.',
    guide: 'Cómo jugar',
    guideSpin: 'Juega una ronda con la apuesta actual.',
    guideSpace: 'La barra espaciadora hace lo mismo.',
    guideSkip:
      'Avanza un paso: a los premios de la siguiente caída, al siguiente giro del bono o al siguiente anuncio. Nunca cambia un resultado.',
    guideTap: 'Un toque en el juego hace lo mismo.',
    guideTapOrSpace: 'La barra espaciadora o un toque en el juego hacen lo mismo.',
    guideStop:
      'Durante el juego automático, el botón grande sirve para pararlo. Se detiene tras la ronda en pantalla.',
    guideBattery: 'Su interruptor «Ahorro de batería» detiene el escenario mientras el juego está en reposo.',
    guideBet: 'Fija la apuesta total.',
    guideTurbo: 'Acelera las animaciones.',
    guideAutoplay: 'Juega varias rondas dentro de los límites que elijas.',
    menuItems: { history: 'Historial', volume: 'volumen', language: 'idioma', lobby: 'sala de juegos' },
    interrupted: 'Cada ronda se liquida antes de mostrarse. Si sales a medias, continúa cuando vuelves.',
    interruptedOnPlatform:
      'Cada ronda se decide antes de mostrarse. Si sales a medias, el premio que aún no esté en tu saldo se añade cuando vuelves.',
    version: (hash) => `Versión matemática ${hash}`,
  },
};
