import type { Rules } from './en-rules.ts';

export const rules: Rules = {
  help: {
    chapters: { pays: 'Premios', features: 'Funciones', odds: 'Retorno', guide: 'Controles' },
    contents: 'Contenido',
    paytable: 'Tabla de premios',
    inCredits: (bet, credits, credit) =>
      `Tu apuesta de ${bet} son ${credits} créditos de ${credit}. Estos premios se muestran para esa apuesta y como múltiplos de un crédito.`,
    atBet: (bet) => `Los premios se muestran para tu apuesta de ${bet} y como múltiplos de la apuesta total.`,
    wild: 'Comodín',
    wildRule: (name) => `El símbolo ${name} sustituye a cualquier símbolo que pague.`,
    wildExcept: (names) => `No sustituye a: ${names}.`,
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
