import {
  announce,
  type Brush,
  type Cell,
  type EventOf,
  enterFeature,
  flight,
  leaveFeature,
  meter,
  type PublicConfig,
  paintReading,
  printTitle,
  type Scene,
  type Shot,
  scenePart,
  showTrigger,
  spotlight,
  symbolStyle,
  type TeaseGoal,
  TIMINGS,
  type View,
  winners,
} from '../../mechanic/client.ts';
import { RETRIGGER } from './sounds.ts';
import { words } from './text/en.ts';

/** Milliseconds, at normal speed. */
const RETRIGGER_BANNER = 1300;

const counterOf = scenePart(({ freeSpins }) => ({
  ...meter(freeSpins !== undefined, freeSpins?.number),
  of: freeSpins?.spins ?? 0,
}));

export function paintCounter(brush: Brush, scene: Scene): void {
  const { value, of, scale, alpha } = counterOf(scene);
  if (alpha === 0) return;
  paintReading(brush, brush.layout.counter, `${value} / ${of}`, scale, alpha);
  printTitle(brush, brush.layout.counter, words(brush.text).title, alpha);
}

/** The reels tease for the scatters that start free spins or, during them, for those that add more. */
export function scatterTeases({ features: { free_spins: free } }: PublicConfig, view: View): TeaseGoal[] {
  const count = view.freeSpins ? free?.retrigger?.count : free?.count;
  return free && count ? [{ symbol: free.symbol, count }] : [];
}

/** The cell that stands for the running multiplier, if a symbol of this game raises it. */
export function multiplierCell(config: PublicConfig): Cell | undefined {
  return config.symbols.map(({ id }) => symbolStyle(config, id).raisesMultiplier).find(Boolean);
}

export function startFreeSpins(
  shot: Shot,
  { cells, spins, runningMultiplier }: EventOf<'freeSpinsStart'>,
): void {
  const { scene, context } = shot;
  const { config } = context;
  const free = config.features.free_spins;
  const symbol = free?.symbol ?? config.scatter_symbols[0];
  const covered = enterFeature(shot, showTrigger(shot, cells), {
    cell: (runningMultiplier && multiplierCell(config)) || (symbol === undefined ? undefined : { symbol }),
    title: (text) => words(text).spinCount(spins),
    rule(text) {
      if (runningMultiplier) return words(text).runningRule;
      return free?.retrigger
        ? words(text).retriggerRule(free.retrigger.count, free.retrigger.spins)
        : words(text).freeRule;
    },
    bought: cells.length === 0,
  });
  shot.set(counterOf(scene), { alpha: 1, of: spins }, covered);
}

export function countFreeSpin(shot: Shot, { number }: EventOf<'freeSpin'>): void {
  const counter = counterOf(shot.scene);
  const at = TIMINGS.featureGap - TIMINGS.pulse;
  shot.set(counter, { value: number }, at);
  shot.pulse(counter, at, 1.1);
}

export function showRetrigger(shot: Shot, { cells, added, spins }: EventOf<'retrigger'>): void {
  const counter = counterOf(shot.scene);
  const reading = `+${added}`;
  const at = showTrigger(shot, cells);
  shot.cue(at, RETRIGGER);
  const cell = shot.piecesAt(cells)[0]?.cell;
  const over = announce(shot, at, RETRIGGER_BANNER, ({ text }) => ({
    cell,
    title: words(text).moreSpins,
    reading,
    size: 0.8,
  }));
  spotlight(shot, winners(shot), over);
  const arrived = shot.effect(over, TIMINGS.flight, flight(reading, 'board', 'counter', { size: 0.9 }));
  shot.set(counter, { of: spins }, arrived);
  shot.cue(arrived, 'add');
  shot.pulse(counter, arrived, 1.25, TIMINGS.pulse * 2);
}

export function endFreeSpins(shot: Shot, { win }: EventOf<'freeSpinsEnd'>): void {
  const { scene, context } = shot;
  const covered = leaveFeature(shot, win, (text) =>
    words(text).spinsPlayed(context.before.freeSpins?.number ?? 0),
  );
  shot.set(counterOf(scene), { alpha: 0 }, covered);
}
