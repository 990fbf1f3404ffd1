import { LIMITS } from '../engine/config/limits.ts';
import type { Mode } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import type { ForeignMath, PublicConfig, PublicMode } from '../engine/public-config.ts';

/** What a publish folder, and so a server, calls one of our modes. */
export function theirName({ foreign }: PublicConfig, mode: Mode): string {
  return foreign?.modes[mode]?.name ?? mode;
}

/** Servers change the letter case of a name. */
export function ourMode(config: PublicConfig, theirs: string): PublicMode | undefined {
  return config.modes.find(({ name }) => theirName(config, name).toLowerCase() === theirs.toLowerCase());
}

/** In bets. A mode of math made elsewhere can have a lower cap than its game. */
export function capOf({ foreign, max_win }: PublicConfig, mode: Mode): number {
  return foreign?.modes[mode]?.max_win ?? max_win;
}

interface BetMode {
  cost: number;
  buyBonus?: boolean | undefined;
  rtp?: number | undefined;
  max_win: number;
}

/** From this cost up a mode is confirmed round by round, as a buy is, even if its makers would leave it switched on. */
const LEAST_BUY_COST = 5;

/** The first mode that costs 1 is `base`, and the first bonus to buy is `buy`. The others keep their names where they can. */
export function foreignModes(betModes: Record<string, BetMode>): {
  offered: PublicMode[];
  theirs: ForeignMath['modes'];
  maxWin: number;
} {
  const all = Object.entries(betModes);
  const base = all.find(([, { cost }]) => cost === 1);
  const buy = all.find(([, { buyBonus, cost }]) => buyBonus && cost > 1);
  if (!base) throw new GameError('There is no mode with a cost of 1.');
  if (all.length > LIMITS.modes)
    throw new GameError(`There are ${all.length} modes, over the limit of ${LIMITS.modes}.`);
  const maxWin = Math.max(...all.map(([, { max_win }]) => max_win));
  const others = all.filter((each) => each !== base).sort(([, a], [, b]) => a.cost - b.cost);
  const modes = [base, ...others].map((entry) => {
    const [theirs, { cost, buyBonus, rtp, max_win }] = entry;
    const isTaken = theirs === 'base' || theirs === 'buy' || theirs in {};
    const name = entry === base ? 'base' : entry === buy ? 'buy' : isTaken ? `${theirs} mode` : theirs;
    const kind = buyBonus || cost >= LEAST_BUY_COST ? 'buy' : 'ante';
    const offered: PublicMode = {
      name,
      cost,
      ...(entry !== base && entry !== buy && { kind }),
      figures: null,
    };
    return { offered, theirs: { name: theirs, rtp, ...(max_win < maxWin && { max_win }) } };
  });
  return {
    offered: modes.map(({ offered }) => offered),
    theirs: Object.fromEntries(modes.map(({ offered, theirs }) => [offered.name, theirs])),
    maxWin,
  };
}
