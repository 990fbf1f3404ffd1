/** The words from which the help is put together. */
export const rules = {
  hold: {
    title: 'Hold and win',
    trigger: (count: number, respins: number): string =>
      `${count} or more coins of any kind, anywhere on the reels, start ${respins} respins. Coins pay only in this feature.`,
    cycle: (respins: number): string =>
      `Coins lock in place, and each empty cell spins on its own. Every new coin sets the counter back to ${respins}. When the counter runs out or the board is full, all the coins are paid.`,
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
  help: {
    chapters: { pays: 'Pays', features: 'Features', odds: 'Odds', guide: 'Controls' },
    contents: 'Contents',
    leastCount: 'Symbols for a win',
    paytable: 'Paytable',
    atBet: (bet: string): string =>
      `Pays are shown at your bet of ${bet}, and as multiples of the total bet.`,
    wild: 'Wild',
    wildRule: (name: string): string => `${name} stands in for any symbol that pays on a line.`,
    wildRuleNoLines: (name: string): string => `${name} stands in for any symbol that pays.`,
    wildExcept: (names: string): string => `It does not stand in for ${names}.`,
    lines: 'Paylines',
    linesRule: (lines: number): string =>
      `All ${lines} lines are always in play. A line pays for like symbols on adjacent reels, starting from the leftmost. Only the highest win on each line is paid, and wins on different lines are added.`,
    line: (number: number, rows: string): string => `Line ${number}: rows ${rows}`,
    anywhereRule:
      'Symbols pay wherever they land: only their number counts. Wins of different symbols are added.',
    jackpot: 'Jackpot',
    jackpotRule: (name: string, least: number): string =>
      `${least} or more ${name} symbols anywhere on the reels win a jackpot. Only the highest tier is paid, and it is added to any other wins.`,
    scatter: 'Scatter',
    scatterRule: (name: string): string =>
      `${name} pays anywhere on the reels. Only its highest pay counts, and it is added to any other wins.`,
    tumble: 'Tumbles',
    tumbleRule:
      'After a win the winning symbols burst. The rest fall, and new ones drop in from above. Tumbles go on for as long as there are new wins.',
    tumbleStay: (names: string): string => `${names} never burst. They are counted after the last tumble.`,
    multipliers: 'Multipliers',
    multiplierRule: (name: string): string =>
      `Each ${name} lands with a value. When a winning spin is over, the values on the reels are added, and the spin’s win is multiplied by their sum.`,
    values: 'Possible values',
    freeValues: 'Possible values in free spins',
    freeSpins: 'Free spins',
    freeSpinsRule: (name: string, count: number, spins: number): string =>
      `${name} is the scatter. ${count} or more anywhere on the reels award ${spins} free spins, played at the same bet.`,
    retriggerRule: (count: number, spins: number): string =>
      `During free spins, ${count} or more scatters add ${spins} more spins.`,
    runningRule: (name: string): string =>
      `In free spins every ${name} adds its value to a running multiplier, on losing spins too. It multiplies every winning spin until the free spins end. It starts empty, and wins are paid as they are until the first ${name} lands.`,
    buy: 'Buying the bonus',
    buyRule: (what: string, price: string, times: string): string =>
      `You can start ${what} at once for ${price}, which is ${times} your bet.`,
    odds: 'Return and maximum win',
    rtp: 'Return to player (RTP)',
    buyRtp: 'RTP of the bought bonus',
    exact: 'exact',
    simulated: (margin: string): string => `simulated, ±${margin}`,
    stated: 'as its makers state',
    noPays: 'The paytable of this game was not supplied.',
    wildMultiplierRule: (name: string): string =>
      `${name} can carry a multiplier. Those in one line win are added, and multiply that win.`,
    wildMultiplierRuleNoLines: (name: string): string =>
      `${name} can carry a multiplier, which raises the wins that it is part of.`,
    unstatedFreeSpins: (name: string): string =>
      `${name} is the scatter. Enough of them start free spins, or add more. The game shows how many.`,
    shownMultiplierRule: 'If free spins show a multiplier beside the reels, it applies to each win.',
    capOnlyRule: (times: string): string => `A round pays at most ${times} the bet.`,
    disclaimer:
      'The game server decides every result, and this display only illustrates it. Play needs a connection. If it breaks, wait for the game to reconnect. A reload finishes any round that is still open. The return is an average over very many plays. A malfunction voids all wins and plays.',
    notMeasured: 'The RTP of this version of the game is not measured.',
    hitRate: 'Rounds with a win',
    featureOdds: 'Bonus',
    maxWin: 'Maximum win',
    maxWinOdds: 'Odds of the maximum win',
    oneIn: (rounds: string): string => `1 in ${rounds}`,
    aboutOneIn: (rounds: string): string => `about 1 in ${rounds}`,
    capRule: (times: string): string =>
      `A round that reaches ${times} the bet ends at once, and pays that amount.`,
    longRun: 'RTP is an average over very many rounds. Every round is independent of the last.',
    bigWins: 'Big wins',
    bigWinRule: 'A win of at least this many times the bet gets a title. A title adds nothing to the win.',
    bigWinBought: 'A bought bonus gets one only if it wins more than its price.',
    bigWinTaps: 'While a big win counts up, one tap jumps to the total and a second closes it.',
    guide: 'How to play',
    guideSpin: 'Plays a round at the current bet.',
    guideSpace: 'The space bar does the same.',
    guideSkip:
      'Jumps one step ahead: to the wins of the next landing, the next spin of a bonus or the next announcement. It never changes a result.',
    guideTap: 'A tap on the game does the same.',
    guideTapOrSpace: 'The space bar or a tap on the game does the same.',
    guideStop: 'During autoplay the big button is Stop. It ends autoplay after the round on screen.',
    guideBattery: 'Its “Battery saver” switch stills the scenery while the game is at rest.',
    guideBet: 'Sets the total bet.',
    guideTurbo: 'Plays animations faster.',
    guideAutoplay: 'Plays a number of rounds, within limits that you set.',
    menuItems: { history: 'History', volume: 'volume', language: 'language', lobby: 'the lobby' },
    interrupted:
      'A round is settled before it is shown. If you leave in the middle, it goes on when you return.',
    interruptedOnPlatform:
      'A round is decided before it is shown. If you leave in the middle, a win that is not yet in your balance is added when you return.',
    version: (hash: string): string => `Math version ${hash}`,
  },
};

export type Rules = typeof rules;
