import type { Rules } from './en-rules.ts';

export const rules: Rules = {
  hold: {
    title: 'Halten und gewinnen',
    trigger: (count, respins) =>
      `${count} oder mehr Münzen beliebiger Art irgendwo auf den Walzen starten ${respins} Respins. Münzen zahlen nur in diesem Bonus.`,
    cycle: (respins) =>
      `Münzen bleiben stehen, und jedes leere Feld dreht sich einzeln. Jede neue Münze setzt den Zähler auf ${respins} zurück. Ist der Zähler abgelaufen oder jedes Feld gefüllt, werden alle Münzen ausgezahlt.`,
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
  help: {
    chapters: { pays: 'Gewinne', features: 'Extras', odds: 'Chancen', guide: 'Bedienung' },
    contents: 'Inhalt',
    leastCount: 'Symbole für einen Gewinn',
    paytable: 'Gewinntabelle',
    atBet: (bet) =>
      `Gewinne gelten für deinen Einsatz von ${bet} und stehen auch als Vielfaches des Gesamteinsatzes da.`,
    wild: 'Joker',
    wildRule: (name) => `Das Symbol ${name} ersetzt jedes Symbol, das auf einer Linie zahlt.`,
    wildRuleNoLines: (name) => `Das Symbol ${name} ersetzt jedes Symbol, das zahlt.`,
    wildExcept: (names) => `Nicht ersetzt werden: ${names}.`,
    lines: 'Gewinnlinien',
    linesRule: (lines) =>
      `Alle ${lines} Linien sind immer aktiv. Eine Linie zahlt für gleiche Symbole auf benachbarten Walzen, beginnend ganz links. Je Linie zählt nur der höchste Gewinn; Gewinne verschiedener Linien werden addiert.`,
    line: (number, rows) => `Linie ${number}: Reihen ${rows}`,
    anywhereRule:
      'Symbole zahlen an jeder Position: Nur ihre Anzahl zählt. Gewinne verschiedener Symbole werden addiert.',
    jackpot: 'Jackpot',
    jackpotRule: (name, least) =>
      `Erscheint das Symbol ${name} mindestens ${least}-mal irgendwo auf den Walzen, gewinnst du einen Jackpot. Nur die höchste Stufe zählt, zusätzlich zu allen anderen Gewinnen.`,
    scatter: 'Scatter',
    scatterRule: (name) =>
      `Das Symbol ${name} zahlt an jeder Position. Nur sein höchster Gewinn zählt, zusätzlich zu allen anderen.`,
    tumble: 'Kaskaden',
    tumbleRule:
      'Nach einem Gewinn zerspringen die Gewinnsymbole. Die übrigen fallen, und von oben rücken neue nach. Das geht so weiter, solange neue Gewinne entstehen.',
    tumbleStay: (names) => `${names} zerspringen nie. Sie werden nach der letzten Kaskade gezählt.`,
    multipliers: 'Multiplikatoren',
    multiplierRule: (name) =>
      `Das Symbol ${name} landet mit einem Wert. Am Ende einer Drehung mit Gewinn werden alle Werte auf den Walzen addiert, und der Gewinn wird mit der Summe multipliziert.`,
    values: 'Mögliche Werte',
    freeValues: 'Mögliche Werte in Freispielen',
    freeSpins: 'Freispiele',
    freeSpinsRule: (name, count, spins) =>
      `Das Symbol ${name} ist der Scatter. ${count} oder mehr irgendwo auf den Walzen bringen ${spins} Freispiele zum selben Einsatz.`,
    retriggerRule: (count, spins) =>
      `In den Freispielen bringen ${count} oder mehr Scatter ${spins} weitere.`,
    runningRule: (name) =>
      `In den Freispielen erhöht jedes Symbol ${name} einen laufenden Multiplikator um seinen Wert, auch ohne Gewinn. Er gilt für jeden Gewinn bis zum Ende der Freispiele. Solange er leer ist, werden Gewinne unverändert gezahlt.`,
    buy: 'Bonus kaufen',
    buyRule: (what, price, times) =>
      `Du kannst ${what} sofort für ${price} starten, also für ${times} deinen Einsatz.`,
    odds: 'Auszahlungsquote und Höchstgewinn',
    rtp: 'Auszahlungsquote (RTP)',
    buyRtp: 'RTP des gekauften Bonus',
    exact: 'exakt',
    simulated: (margin) => `simuliert, ±${margin}`,
    stated: 'laut Hersteller',
    noPays: 'Die Gewinntabelle dieses Spiels wurde nicht mitgeliefert.',
    wildMultiplierRule: (name) =>
      `${name} kann einen Multiplikator tragen. Die Multiplikatoren eines Liniengewinns werden addiert und vervielfachen ihn.`,
    wildMultiplierRuleNoLines: (name) =>
      `${name} kann einen Multiplikator tragen, der die Gewinne erhöht, an denen das Symbol beteiligt ist.`,
    unstatedFreeSpins: (name) =>
      `${name} ist das Scatter-Symbol. Genügend davon starten Freispiele oder bringen weitere. Das Spiel zeigt, wie viele.`,
    shownMultiplierRule: 'Steht in Freispielen ein Multiplikator neben den Walzen, gilt er für jeden Gewinn.',
    capOnlyRule: (times) => `Eine Runde zahlt höchstens ${times} des Einsatzes.`,
    disclaimer:
      'Der Spielserver bestimmt jedes Ergebnis, diese Anzeige stellt es nur dar. Zum Spielen ist eine Verbindung nötig. Bricht sie ab, warte, bis sich das Spiel wieder verbindet. Neuladen beendet eine Runde, die noch offen ist. Die Quote ist ein Mittel über sehr viele Spiele. Eine Fehlfunktion macht alle Gewinne und Spiele ungültig.',
    notMeasured: 'Die Auszahlungsquote dieser Version des Spiels ist nicht gemessen.',
    hitRate: 'Runden mit Gewinn',
    featureOdds: 'Bonus',
    maxWin: 'Höchstgewinn',
    maxWinOdds: 'Chance auf den Höchstgewinn',
    oneIn: (rounds) => `1 zu ${rounds}`,
    aboutOneIn: (rounds) => `etwa 1 zu ${rounds}`,
    capRule: (times) => `Erreicht eine Runde ${times} den Einsatz, endet sie sofort und zahlt diesen Betrag.`,
    longRun: 'Die Quote ist ein Mittel über sehr viele Runden. Jede Runde ist unabhängig von der vorigen.',
    bigWins: 'Große Gewinne',
    bigWinRule:
      'Ab diesen Vielfachen des Einsatzes erhält ein Gewinn einen Titel. Der Titel erhöht den Gewinn nicht.',
    bigWinBought: 'Ein gekaufter Bonus erhält ihn nur, wenn er mehr einbringt, als er gekostet hat.',
    bigWinTaps:
      'Während ein großer Gewinn hochzählt, springt ein Tippen zur Summe, und ein zweites schließt die Anzeige.',
    guide: 'So wird gespielt',
    guideSpin: 'Spielt eine Runde zum aktuellen Einsatz.',
    guideSpace: 'Die Leertaste tut dasselbe.',
    guideSkip:
      'Springt einen Schritt weiter: zu den Gewinnen der nächsten Landung, zur nächsten Drehung im Bonus oder zur nächsten Ansage. Ein Ergebnis ändert sich dadurch nie.',
    guideTap: 'Ein Tippen auf das Spiel tut dasselbe.',
    guideTapOrSpace: 'Die Leertaste oder ein Tippen auf das Spiel tut dasselbe.',
    guideStop: 'Im Autoplay wird die große Taste zu „Stopp“. Sie beendet Autoplay nach der laufenden Runde.',
    guideBattery: 'Der Schalter „Akku schonen“ hält die Kulisse an, solange das Spiel ruht.',
    guideBet: 'Legt den Gesamteinsatz fest.',
    guideTurbo: 'Spielt Animationen schneller ab.',
    guideAutoplay: 'Spielt mehrere Runden innerhalb deiner Limits.',
    menuItems: { history: 'Verlauf', volume: 'Lautstärke', language: 'Sprache', lobby: 'Lobby' },
    interrupted:
      'Eine Runde wird abgerechnet, bevor sie gezeigt wird. Gehst du mittendrin, läuft sie bei deiner Rückkehr weiter.',
    interruptedOnPlatform:
      'Eine Runde steht fest, bevor sie gezeigt wird. Gehst du mittendrin, wird ein Gewinn, der noch nicht in deinem Guthaben ist, bei deiner Rückkehr gutgeschrieben.',
    version: (hash) => `Mathematik-Version ${hash}`,
  },
};
