// What a mechanic's rules may use. It goes to the page, so nothing here needs the libraries that check a game folder.

export {
  CARRIED,
  idOf,
  isValued,
  isWinner,
  markWinner,
  positionOf,
  positionsOf,
  positionsWhere,
  setSymbol,
  shownCell,
  shownColumn,
} from '../engine/board.ts';
export type { AddedKeys, Features, MathFile, SymbolMath } from '../engine/config/math-schema.ts';
export type { PublicConfig, PublicFeatures, PublicPays } from '../engine/config-schema.ts';
export { configDuring } from '../engine/config-schema.ts';
export { lowestBit } from '../engine/counts.ts';
export {
  type Cell,
  type CellSchema,
  type EventOf,
  type Events,
  type EventsOf,
  type FieldsOf,
  type Position,
  type RoundEvent,
  type Win,
  wire,
} from '../engine/events.ts';
export type { GameMath, Strips } from '../engine/game.ts';
export { GameError } from '../engine/game-error.ts';
export { type Board, cellsOf, heightChances, heightsOf, isRectangle } from '../engine/heights.ts';
export type { CellFactors, Feature, FeatureStart, Hooks, ValuedSymbol, WinFactor } from '../engine/hooks.ts';
export { NO_SYMBOL } from '../engine/landing.ts';
export { meanTimesDraws } from '../engine/mean-draws.ts';
export { defineRules, type MechanicRules, type Shortcuts } from '../engine/mechanic-rules.ts';
export { toAmount, unitIn } from '../engine/money.ts';
export {
  amountsByCount,
  leastPayingCounts,
  type PaytableRow,
  paysInBets,
  paysOf,
  paytable,
  unitOf,
} from '../engine/paytable.ts';
export type { Random } from '../engine/random.ts';
export { replaceWinners } from '../engine/refill.ts';
export {
  anywhereCountsOf,
  namedSymbols,
  usesMechanic,
  variantsOf,
  withVariants,
} from '../engine/registry.ts';
export { addSpins, openFeature, queueFeature } from '../engine/round.ts';
export { NOT_RUNNING, type RoundState, reelSetNamed } from '../engine/round-state.ts';
export { bank, MOST_RESPINS, playRespin, playSpin, recordWins, runningAmounts } from '../engine/spin.ts';
export type { Counters, Scenario, Tally } from '../engine/tally.ts';
export {
  drawIndex,
  possibleValues,
  risingEntries,
  type WeightTable,
  weightTable,
} from '../engine/weights.ts';
export { lastFactors, MOST_AMOUNT, paySideWin, payWin } from '../engine/wins.ts';
