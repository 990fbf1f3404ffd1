export type { Position } from '../../../mechanic/rules.ts';
export {
  addCellMultiplier,
  type CellMultipliers,
  type Combine,
  cellFactorAt,
  noCellMultipliers,
  shiftCellMultipliers,
} from './cell-multipliers.ts';
export {
  type Coin,
  coin,
  coinSet,
  coinValue as valueOf,
  type Jackpots,
  mixedCoinSet,
  mystery,
  tierCoin,
} from './coins.ts';
export {
  awardRespins,
  beginRespins,
  expandBoard,
  type Land,
  type RespinConfig,
  type RespinState,
  runRespins,
  stepRespins,
  triggers,
  withGrid,
} from './cycle.ts';
export {
  collector,
  type Effect,
  effect,
  multiplier,
  type Operation,
  payer,
  spawner,
  TIERS,
  upgrader,
} from './effects.ts';
export { type CycleExpectation, exactCycle, type LandingModel } from './exact-cycle.ts';
export { coinAt, coinCount, type Grid, rect, withCoins } from './grid.ts';
export { landCoins, landCount } from './landing.ts';
export { revealMystery } from './reveal.ts';
export { countSet, type Next, type Sampler, sampler } from './sampler.ts';
export {
  cashCells,
  cellsThat,
  coinCells,
  emptyCells,
  mysteryCells,
  randomN,
  type Selector,
  tierCells,
} from './selectors.ts';
export { settleRespins } from './settle.ts';
