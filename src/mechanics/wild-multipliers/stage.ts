import {
  burst,
  configAt,
  type EventOf,
  type FactorSource,
  type FactorStyle,
  type Position,
  type PublicConfig,
  type Shot,
  TIMINGS,
  type View,
  type Win,
} from '../../mechanic/client.ts';
import { OFFSET, swellingOf } from './badge.ts';
import { WILD_MULTIPLIER } from './sounds.ts';
import { words } from './text/words.ts';

/** Milliseconds for which a badge swells. */
const SWELL = 620;

type Wild = Position & { multiplier: number };

/** The wilds whose multipliers count in a win. Where only the largest does, that is the first of them. */
function wildsOf(win: Win, view: View, config: PublicConfig): Wild[] {
  const wilds = win.cells
    .map(({ col, row }) => ({ col, row, multiplier: view.cells[col]?.[row]?.multiplier ?? 1 }))
    .filter(({ multiplier }) => multiplier > 1);
  const { combine } = configAt(config, view).features.wild_multipliers ?? {};
  if (win.type === 'ways' || combine !== 'largest') return wilds;
  return wilds.sort((one, other) => other.multiplier - one.multiplier).slice(0, 1);
}

function badgeSpot({ col, row }: Position): Position {
  return { col: col + OFFSET, row: row - OFFSET };
}

/** Each wild's badge swells and sparks. */
function charge(shot: Shot, wins: readonly Win[], at: number): void {
  const { after, config } = shot.context;
  const pieces = new Set(shot.piecesAt(wins.flatMap((win) => wildsOf(win, after, config))));
  for (const piece of pieces) {
    shot.pulse(swellingOf(piece), at, 1.75, SWELL);
    shot.effect(at, TIMINGS.sparks, burst(badgeSpot(piece), undefined, 6, 0.7));
  }
  if (pieces.size > 0) shot.cue(at, WILD_MULTIPLIER, pieces.size - 1);
}

export const wildFactor: FactorStyle = {
  name: (text) => words(text).name,
  sources: (win, view, config): FactorSource[] =>
    wildsOf(win, view, config).map((wild) => ({ spot: badgeSpot(wild), factor: wild.multiplier })),
  act: charge,
};

/** In a ways win a multiplier is no factor, since it has already raised the number of ways. */
export function chargeOnWays(shot: Shot, { wins }: EventOf<'wins'>): void {
  charge(
    shot,
    wins.filter(({ type }) => type === 'ways'),
    0,
  );
}
