import { dirname, join } from 'node:path';
import ts from 'typescript';
import { loadFolder, readFolder } from './rounds.mjs';
import { setOf, shapeOf } from './shape.mjs';

/** The names that each entry point exports: values with their kind, and all that its declarations name. */
export async function exportsOf(build) {
  const entries = Object.entries(build.manifest.exports).filter(([, target]) => target.types);
  const files = entries.map(([, { types }]) => join(build.root, types));
  const program = ts.createProgram(files, {
    noLib: true,
    types: [],
    moduleResolution: ts.ModuleResolutionKind.Bundler,
  });
  const checker = program.getTypeChecker();
  const found = { paths: setOf(Object.keys(build.manifest.exports)) };
  for (const [index, [entry]] of entries.entries()) {
    const declared = checker.getExportsOfModule(
      checker.getSymbolAtLocation(program.getSourceFile(files[index])),
    );
    const values = Object.entries(await build.load(entry.slice(2)));
    found[entry] = {
      values: Object.fromEntries(values.map(([name, value]) => [name, typeof value])),
      declared: setOf(declared.map(({ name }) => name)),
    };
  }
  return found;
}

function thrown(act) {
  try {
    return { returned: act() };
  } catch (error) {
    return error.name;
  }
}

function engineCalls(engine, folder) {
  const files = readFolder(engine, folder);
  const texts = Object.fromEntries(Object.entries(files).map(([file, bytes]) => [file, String(bytes)]));
  const game = engine.loadGame('fruits', texts);
  const least = { 'math.yaml': files['math.yaml'], 'reels/base.csv': files['reels/base.csv'] };
  const random = new engine.SeededRandom(7);
  const round = engine.seededDealer(game, 42)();
  return {
    gameFiles: setOf(engine.GAME_FILES),
    limits: shapeOf(engine.LIMITS),
    game: shapeOf(game),
    round,
    draws: [2, 6, 1000, 2 ** 32].map((bound) => random.below(bound)),
    cryptoDraw: new engine.CryptoRandom().below(1),
    unseeded: engine.createDealer(game)().mathHash,
    scripted: engine.createDealer(game, { below: () => 0 })('base'),
    found: engine.findScenario(game, 'win', { from: 1000, mode: 'base', limit: 10_000 }),
    jackpots: engine.jackpotSymbols(game.math),
    read: engine.readRound({ format: 1, ...round }),
    money: [engine.MONEY_UNIT, engine.toMoney(2550, 100_000), engine.toMoney(1, 199)],
    warnings: shapeOf(
      engine.warningsOf(engine.loadGame('bare', least), least).map(({ path: _, ...rest }) => rest),
    ),
    refusals: [() => engine.loadGame('empty', {}), () => engine.findScenario(game, 'no-such')].map(thrown),
  };
}

function holdwinCalls(hw, random) {
  const next = () => random.below(2 ** 32) / 2 ** 32;
  const config = { respins: 3, fullBoardAward: 'GRAND', maxWinMultiplier: 5000 };
  const jackpots = { MINI: 8, MINOR: 20, MAJOR: 60, GRAND: 400 };
  const coins = hw.coinSet({ 1: 3, 5: 1 });
  const counts = hw.countSet({ 0: 6, 1: 3, 2: 1 });
  const board = hw.landCount(hw.rect(5, 3), 6, hw.coinSet({ 2: 1 }), next);
  const land = (grid, draw) => hw.landCoins(grid, 0.1, coins, draw);
  const start = hw.beginRespins(board, config);
  const end = hw.runRespins(start, config, land, next);
  const at = { col: 0, row: 0 };
  const small = hw.withCoins(hw.rect(2, 2), [
    { ...at, coin: hw.coin(2, 'payer') },
    { col: 0, row: 1, coin: hw.coin(3) },
    { col: 1, row: 0, coin: hw.tierCoin('MINI') },
  ]);
  const faceDown = hw.withCoins(small, [{ col: 1, row: 1, coin: hw.mystery() }]);
  const factors = hw.addCellMultiplier(
    hw.addCellMultiplier(hw.noCellMultipliers(), at, 2),
    at,
    3,
    'multiply',
  );
  const effects = [
    hw.collector(hw.coinCells(), jackpots),
    hw.payer(4, hw.cashCells()),
    hw.multiplier(3, hw.randomN(1, hw.cashCells())),
    hw.upgrader(hw.tierCells(['MINI']), hw.TIERS),
    hw.spawner(1, coins),
    hw.effect(hw.emptyCells(), { target: () => hw.coin(9) }),
    hw.effect(
      hw.cellsThat((cell) => cell?.kind === 'tier'),
      { target: () => hw.coin(7) },
    ),
  ];
  const exact = (landing) => {
    const { award, spins, fullBoard } = hw.exactCycle(board, config, landing, coins, jackpots);
    return [award, spins, fullBoard].map((figure) => figure.toFixed(8));
  };
  return {
    cycle: [end.grid, end.spins, end.respinsLeft, end.full, hw.settleRespins(end, config, jackpots)],
    step: hw.stepRespins(start, config, (grid, draw) => hw.landCount(grid, counts, coins, draw), next).grid,
    counter: hw.withGrid(hw.awardRespins(start, 2), board, config).respinsLeft,
    grown: hw.expandBoard(hw.beginRespins(small, config), hw.rect(2, 3), { anchor: 'top' }).grid,
    triggers: [hw.triggers(board, 6), hw.triggers(board, 7), hw.coinCount(small)],
    value: hw.valueOf(hw.coinAt(small, { col: 1, row: 0 }), jackpots),
    acted: effects.map((effect) => effect(small, at, next)),
    revealed: hw.revealMystery(faceDown, coins, next, { shared: false }),
    turned: hw.effect(hw.mysteryCells(), { target: () => hw.coin(1) })(faceDown, at, next),
    factor: hw.cellFactorAt(hw.shiftCellMultipliers(factors, 1), { col: 0, row: 1 }),
    factored: hw.settleRespins(hw.beginRespins(small, config), config, jackpots, {
      cellMultipliers: factors,
    }),
    exact: [exact({ chance: 0.1 }), exact({ count: counts })],
  };
}

function openRgsCalls(rgs, game, random) {
  const simple = rgs.openRgsMath(game, { random });
  const { math, ...terms } = rgs.openRgsMode(game, { mode: 'buy', resumable: true, random });
  const { state, ops } = math.open();
  return {
    identities: [simple, math].map(({ kind, name, version, rtp }) => ({ kind, name, version, rtp })),
    played: simple.play(),
    terms,
    opened: ops.map(({ type }) => type).join(),
    closed: [math.isTerminal(), math.close(state), math.autoclose(state)],
  };
}

/** What the documented calls give. `games` is the folder of a pin's games. */
export async function callsOf(build, games) {
  const [engine, hw, rgs, testing] = await Promise.all(
    ['engine', 'holdwin', 'open-rgs', 'testing'].map(build.load),
  );
  const shipped = dirname(build.pathOf('games/classic-fruits-3x3/math.yaml'));
  const calls = {
    shipped: setOf(Object.keys(readFolder(engine, shipped))),
    engine: engineCalls(engine, join(games, 'classic-fruits-3x3')),
    holdwin: holdwinCalls(hw, new engine.SeededRandom(1)),
    openRgs: openRgsCalls(rgs, loadFolder(engine, join(games, 'ember-vault')), new engine.SeededRandom(1)),
    launchArguments: Array.isArray(testing.chromiumLaunchOptions().args),
  };
  return JSON.parse(JSON.stringify(calls));
}
