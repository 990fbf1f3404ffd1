import { defineWords } from '../../../mechanic/client.ts';

export const helpWords = defineWords({
  en: {
    trigger: (count: number, respins: number): string =>
      `${count} or more coins of any kind, anywhere on the reels, start ${respins} respins. Coins pay only in this feature.`,
    cycle: (respins: number): string =>
      `Coins lock in place, and each empty cell spins on its own. Every new coin sets the counter back to ${respins}. When the counter runs out or the board is full, all the coins are paid.`,
    besideFreeSpins:
      'If the same spin also starts free spins, they follow this feature. During free spins, coins pay nothing and start no respins, however many land.',
    values: 'Coin values',
    jackpots: 'Jackpots',
    jackpotRule: 'A jackpot coin pays the fixed prize of its tier.',
    fullBoard: (prize: string): string => `Filling every cell adds ${prize} to the coins.`,
    mystery: 'Face-down coins',
    turns: {
      landing: 'A face-down coin turns over as soon as it has landed.',
      end: 'A face-down coin locks like any other, and turns over when the respins are over.',
    },
    shared: 'Those that turn over together all show the same prize.',
    separate: 'Each shows a prize of its own.',
    prizes: 'Possible prizes',
    acting: 'Special coins',
    order:
      'Coins that are due at the same time act in the order shown. None acts on itself or on an emptied coin.',
    when: {
      landing: 'As it lands',
      respin: 'As it lands and after every respin',
      end: 'When the respins are over',
    },
    every: { all: 'every other coin', cash: 'every other cash coin', tiers: 'every jackpot coin' },
    everyCash: 'Special coins count as cash coins.',
    some: (count: number, targets: 'all' | 'cash' | 'tiers'): string =>
      `up to ${count} random ${{ all: 'coins', cash: 'cash coins', tiers: 'jackpot coins' }[targets]}`,
    does: {
      collector: (when: string, targets: string): string =>
        `${when}, it adds the value of ${targets} to its own. Those coins are left empty, but still fill their cells.`,
      payer: (when: string, targets: string, amounts: string): string =>
        `${when}, it adds ${amounts} to ${targets}. Jackpot coins do not change.`,
      multiplier: (when: string, targets: string, factors: string): string =>
        `${when}, it multiplies ${targets} by ${factors}. Jackpot coins do not change.`,
      upgrader: (when: string, targets: string): string =>
        `${when}, it looks at ${targets}, and moves each jackpot up one tier. The top tier stays.`,
      spawner: (when: string, _targets: string, counts: string): string =>
        `${when}, it puts ${counts} new coins in empty cells, which resets the counter.`,
    },
    worth: (value: string): string => `It is itself worth ${value}.`,
    factors: 'Cell multipliers',
    factorRule: (values: string): string =>
      `A multiplier of ${values} can land on any cell. It takes no space and does not reset the counter. At the very end it multiplies whatever is then in that cell, jackpots included; an emptied coin is worth nothing.`,
    combine: {
      add: 'Multipliers on the same cell are added.',
      multiply: 'Multipliers on the same cell are multiplied together.',
      replace: 'A cell keeps the largest multiplier that has landed on it.',
    },
    extraSpins: 'Extra respins',
    extraRule: (spins: number): string =>
      `This symbol adds ${spins} to the counter, and leaves its cell empty. The next coin still sets the counter back to its usual number.`,
    rows: 'More rows',
    row: {
      top: (coins: number): string => `At ${coins} coins, a row opens on top.`,
      bottom: (coins: number): string => `At ${coins} coins, a row opens below.`,
    },
  },
  de: {
    trigger: (count, respins) =>
      `${count} oder mehr Münzen beliebiger Art irgendwo auf den Walzen starten ${respins} Respins. Münzen zahlen nur in diesem Bonus.`,
    cycle: (respins) =>
      `Münzen bleiben stehen, und jedes leere Feld dreht sich einzeln. Jede neue Münze setzt den Zähler auf ${respins} zurück. Ist der Zähler abgelaufen oder jedes Feld gefüllt, werden alle Münzen ausgezahlt.`,
    besideFreeSpins:
      'Startet dasselbe Spiel auch Freispiele, folgen sie nach diesem Bonus. In den Freispielen zahlen Münzen nichts und starten keine Respins, egal wie viele landen.',
    values: 'Münzwerte',
    jackpots: 'Jackpots',
    jackpotRule: 'Eine Jackpot-Münze zahlt den festen Preis ihrer Stufe.',
    fullBoard: (prize) => `Sind alle Felder gefüllt, gibt es zusätzlich ${prize}.`,
    mystery: 'Verdeckte Münzen',
    turns: {
      landing: 'Eine verdeckte Münze wird aufgedeckt, sobald sie gelandet ist.',
      end: 'Eine verdeckte Münze bleibt stehen wie jede andere und wird nach dem letzten Respin aufgedeckt.',
    },
    shared: 'Gemeinsam aufgedeckte Münzen zeigen alle denselben Preis.',
    separate: 'Jede zeigt ihren eigenen Preis.',
    prizes: 'Mögliche Preise',
    acting: 'Sondermünzen',
    order:
      'Gleichzeitig fällige Münzen wirken in der gezeigten Reihenfolge. Keine wirkt auf sich selbst oder auf eine geleerte Münze.',
    when: {
      landing: 'Beim Landen',
      respin: 'Beim Landen und nach jedem Respin',
      end: 'Nach dem letzten Respin',
    },
    every: { all: 'jede andere Münze', cash: 'jede andere Geldmünze', tiers: 'jede Jackpot-Münze' },
    everyCash: 'Sondermünzen zählen als Geldmünzen.',
    some: (count, targets) =>
      `bis zu ${count} zufällige ${{ all: 'Münzen', cash: 'Geldmünzen', tiers: 'Jackpot-Münzen' }[targets]}`,
    does: {
      collector: (when, targets) =>
        `${when} leert sie ${targets} und addiert die Werte zu ihrem eigenen. Geleerte Münzen belegen weiter ihr Feld.`,
      payer: (when, targets, amounts) =>
        `${when} erhöht sie ${targets} um ${amounts}. Jackpot-Münzen bleiben unverändert.`,
      multiplier: (when, targets, factors) =>
        `${when} multipliziert sie ${targets} mit ${factors}. Jackpot-Münzen bleiben unverändert.`,
      upgrader: (when, targets) =>
        `${when} wählt sie ${targets} und hebt jeden Jackpot um eine Stufe. Die höchste Stufe bleibt.`,
      spawner: (when, _targets, counts) =>
        `${when} setzt sie ${counts} neue Münzen in leere Felder, was den Zähler zurücksetzt.`,
    },
    worth: (value) => `Sie selbst ist ${value} wert.`,
    factors: 'Feld-Multiplikatoren',
    factorRule: (values) =>
      `Auf jedem Feld kann ein Multiplikator von ${values} landen. Er belegt keinen Platz und setzt den Zähler nicht zurück. Ganz am Ende multipliziert er, was dann auf dem Feld liegt, auch Jackpots; eine geleerte Münze ist nichts wert.`,
    combine: {
      add: 'Multiplikatoren auf demselben Feld werden addiert.',
      multiply: 'Multiplikatoren auf demselben Feld werden miteinander multipliziert.',
      replace: 'Ein Feld behält den größten Multiplikator, der darauf gelandet ist.',
    },
    extraSpins: 'Zusätzliche Respins',
    extraRule: (spins) =>
      `Dieses Symbol erhöht den Zähler um ${spins} und lässt sein Feld leer. Die nächste Münze setzt den Zähler trotzdem auf den üblichen Wert zurück.`,
    rows: 'Weitere Reihen',
    row: {
      top: (coins) => `Bei ${coins} Münzen öffnet sich oben eine Reihe.`,
      bottom: (coins) => `Bei ${coins} Münzen öffnet sich unten eine Reihe.`,
    },
  },
  es: {
    trigger: (count, respins) =>
      `${count} o más monedas de cualquier tipo, en cualquier posición, inician ${respins} regiros. Las monedas solo pagan en este bono.`,
    cycle: (respins) =>
      `Las monedas quedan fijas y cada casilla vacía gira por separado. Cada moneda nueva devuelve el contador a ${respins}. Cuando el contador se agota o el tablero se llena, se pagan todas las monedas.`,
    besideFreeSpins:
      'Si el mismo giro inicia también giros gratis, estos vienen después. Durante los giros gratis, las monedas no pagan ni inician regiros, caigan las que caigan.',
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
});
