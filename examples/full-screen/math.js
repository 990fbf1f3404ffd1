import { defineMechanic, fields, idOf, runningAmounts, wire, z } from 'reelwright/mechanic';

const settings = z.strictObject({
  symbols: z.array(fields.symbolId).min(1),
  multiplier: fields.count.min(2).max(100),
});

function start(round, math) {
  const { symbols, multiplier } = math.features.fullScreen;
  const listed = symbols.map((id) => round.ids.indexOf(id));
  const fillsBoard = (symbol) => round.counts[symbol] === round.reels * round.rows;

  return {
    boardSpent() {
      const symbol = round.spinWin > 0 ? listed.find(fillsBoard) : undefined;
      if (symbol === undefined) return;
      round.spinWin *= multiplier;
      round.tally.fullScreens++;
      round.events?.push({
        type: 'fullScreen',
        symbol: idOf(round, symbol),
        factor: multiplier,
        ...runningAmounts(round),
      });
    },
  };
}

function* faults({ features, symbols }) {
  for (const [index, id] of features.fullScreen.symbols.entries()) {
    if (Object.hasOwn(symbols, id)) continue;
    const cause = `unknown symbol "${id}". This game has ${Object.keys(symbols).join(', ')}`;
    yield { path: ['features', 'fullScreen', 'symbols', index], cause };
  }
}

export default defineMechanic({
  name: 'fullScreen',
  title: 'Full screen',
  schema: { settings },
  faults,
  // A tumble would take the full board away before it is spent.
  excludes: ['tumble'],
  start,
  events: () => ({ fullScreen: { symbol: z.string(), factor: wire.whole, ...wire.running } }),
  publicPart: { schema: settings, of: (math) => math.features.fullScreen },
  counters: ['fullScreens'],
  scenarios: () => ({ 'full-screen': (tally) => tally.fullScreens > 0 }),
  shortcuts: { noDraws: true },
});
