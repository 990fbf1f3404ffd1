import {
  type Brush,
  burst,
  cellBox,
  configAt,
  type EventOf,
  nameOf,
  type PublicConfig,
  type Shot,
  type Speech,
  stageNeeds,
  stamp,
  type TeaseGoal,
  TIMINGS,
  tintFor,
  type View,
  type Win,
  type WinOutline,
} from '../../mechanic/client.ts';
import { words } from './text/words.ts';

/** Milliseconds from one scatter's burst to the next. */
const SYMBOL_GAP = 110;
/** In bets: the least scatter pay for which a reel slows. */
const WORTH_A_TEASE = 10;

/** A game that pays anywhere has other wins of the same type. */
function scatterWins(wins: readonly Win[], config: PublicConfig, view: View): Win[] {
  const { scatter_payouts = {} } = configAt(config, view);
  return wins.filter(({ type, symbol }) => type === 'anywhere' && Object.hasOwn(scatter_payouts, symbol));
}

/** Where other wins have outlines, each scatter stands in a frame of its own light. */
export function paintScatterWin(brush: Brush, { win, reach, alpha }: WinOutline): void {
  const { back, layout, pictures, config } = brush;
  if (!stageNeeds(config).outlinedWins) return;
  const ink = { tint: tintFor(brush, win), alpha: alpha * reach };
  for (const cell of win.cells) {
    const at = cellBox(layout, cell);
    stamp(brush, back, 'glow', at, layout.symbolSize * 1.5, ink);
    back.draw(pictures.shape('box'), at.x, at.y, at.w * 1.2, at.h * 1.2, ink);
  }
}

/** The scatters of a win burst and ring out one by one, over the ordinary show of the wins. */
export function ringScatters(shot: Shot, { wins }: EventOf<'wins'>): void {
  for (const win of scatterWins(wins, shot.context.config, shot.context.before)) {
    const gap = Math.min(SYMBOL_GAP, TIMINGS.wins.outline / Math.max(1, win.cells.length - 1));
    win.cells.forEach((cell, index) => {
      shot.effect(index * gap, TIMINGS.land.shake, burst(cell, win, 8, 1.1));
      shot.cue(index * gap, 'trigger', index);
    });
  }
}

export function tellScatters({ wins }: EventOf<'wins'>, { config, view, text }: Speech): string {
  return scatterWins(wins, config, view)
    .map(({ symbol, cells }) => words(text).scatterWin(cells.length, nameOf(config, symbol)))
    .join(' ');
}

export function scatterTeases({ scatter_payouts = {} }: PublicConfig): TeaseGoal[] {
  return Object.entries(scatter_payouts).flatMap(([symbol, pays]) =>
    Object.entries(pays).flatMap(([count, pay]) =>
      pay >= WORTH_A_TEASE ? [{ symbol, count: Number(count) }] : [],
    ),
  );
}
