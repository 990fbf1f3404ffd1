// `reelwright/engine`. It brings the built-in mechanics with it, and keeps the names that the first release exported from them.
import '../mechanics/index.ts';
import { MOST_FREE_SPINS } from '../mechanics/free-spins/settings.ts';
import { MOST_RESPINS } from '../mechanics/hold-and-win/settings.ts';
import { MOST_LINES } from '../mechanics/lines/rules.ts';
import { MOST_TUMBLES } from '../mechanics/tumble/rules.ts';
import { gameFiles } from './config/game-files.ts';
import { LIMITS as CORE_LIMITS } from './config/limits.ts';

export type { PlacedCoin, ShownCoin } from '../mechanics/hold-and-win/events.ts';
export { jackpotSymbols } from '../mechanics/scatter-pays/jackpots.ts';
export { type GameFiles, gameFilesFor } from './config/game-files.ts';
export { loadGame } from './config/load-game.ts';
export { registerMechanic } from './config/mechanic.ts';
export type { Figures } from './config/records-schema.ts';
export type { Theme } from './config/theme-schema.ts';
export { type Warning, type WarningKind, warningsOf } from './config/warnings.ts';
export { createDealer, type Dealer, seededDealer } from './dealer.ts';
export type { Cell, EventOf, Position, Round, RoundEvent, Win } from './events.ts';
export type { Game, GameMath, Mode, Strips } from './game.ts';
export { GameError } from './game-error.ts';
export { MONEY_UNIT, toMoney } from './money.ts';
export { unitOf } from './paytable.ts';
export { type PublicConfig, publicConfig } from './public-config.ts';
export { CryptoRandom, type Random, SeededRandom } from './random.ts';
export { readRound } from './read-round.ts';
export { findScenario } from './scenario-search.ts';
export { scenariosOf } from './scenarios.ts';

/** The files of a game folder that are read, short of any reel set that a plug-in or a mode adds. The first two must exist. */
export const GAME_FILES = gameFiles();

/** Input past these is refused. */
export const LIMITS = {
  ...CORE_LIMITS,
  lines: MOST_LINES,
  respins: MOST_RESPINS,
  freeSpinsPerRound: MOST_FREE_SPINS,
  tumblesPerRound: MOST_TUMBLES,
} as const;
