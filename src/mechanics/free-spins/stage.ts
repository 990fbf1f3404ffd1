import {
  announce,
  type Brush,
  type Cell,
  type EventOf,
  enterFeature,
  featureCard,
  flight,
  includes,
  label,
  leaveFeature,
  meter,
  type Position,
  type PublicConfig,
  paintCrest,
  paintReading,
  printTitle,
  type Scene,
  type Shot,
  scenePart,
  showTrigger,
  spotlight,
  symbolStyle,
  type TeaseGoal,
  type Text,
  TIMINGS,
  type View,
  winners,
} from '../../mechanic/client.ts';
import { listedAwards } from './awards.ts';
import { RETRIGGER } from './sounds.ts';
import { words } from './text/en.ts';

/** Milliseconds, at normal speed. */
const RETRIGGER_BANNER = 1300;
/** So few spins can come every other round, so they get no tease, fanfare or transition. */
const FEW_SPINS = 3;

/** Before the feature runs, the counter has only the spins that leaving scatters have won. */
const counterOf = scenePart(({ freeSpins, spinsWon }) => ({
  ...meter(Boolean(freeSpins ?? spinsWon), freeSpins?.number),
  of: (freeSpins?.spins ?? 0) + (spinsWon?.spins ?? 0),
  isRunning: Number(freeSpins !== undefined),
}));

export const multiplierOf = scenePart((_, { features }) => meter(true, features.free_spins?.multiplier));

export function paintMeters(brush: Brush, scene: Scene): void {
  const { value, of, scale, alpha, isRunning } = counterOf(scene);
  if (alpha === 0) return;
  const { counter, badges } = brush.layout;
  paintReading(brush, counter, isRunning ? `${value} / ${of}` : `+${of}`, scale, alpha);
  printTitle(brush, counter, words(brush.text).title, alpha);
  if (badges.freeSpins && isRunning) paintCrest(brush, badges.freeSpins, multiplierOf(scene));
}

/** Scatters that have won spins stay lit until they leave, and the counter is up from then on. */
export function keepSpinsWon(scene: Scene): void {
  const { spinsWon, chain, wins } = scene.view;
  if (!spinsWon) return;
  scene.inFeature = 1;
  if (spinsWon.chain !== chain) return;
  const lit = [...spinsWon.cells, ...wins.flatMap(({ cells }) => cells)];
  scene.shade = 1;
  for (const piece of scene.pieces.flat()) {
    piece.glow = Number(includes(lit, piece));
    piece.dim = 1 - piece.glow;
  }
}

/** The reels tease for the scatters that start free spins or add more, and for each count that gives many more again. */
export function scatterTeases({ features: { free_spins: free } }: PublicConfig, view: View): TeaseGoal[] {
  if (free?.symbol === undefined) return [];
  const { symbol } = free;
  return listedAwards(view.freeSpins ? free.retrigger : free)
    .filter(([, spins], index, all) => index === 0 || spins - (all[index - 1]?.[1] ?? 0) > FEW_SPINS)
    .map(([count]) => ({ symbol, count }));
}

/** The cell that stands for the running multiplier, if a symbol of this game raises it. */
export function multiplierCell(config: PublicConfig): Cell | undefined {
  return config.symbols.map(({ id }) => symbolStyle(config, id).raisesMultiplier).find(Boolean);
}

function cardRule({ features: { free_spins: free } }: PublicConfig, text: Text): string {
  const said = words(text);
  if (free?.multiplier) return said.multiplierRule(free.multiplier);
  return free?.retrigger ? said.retriggerRule(free.retrigger.count, free.retrigger.spins) : said.freeRule;
}

/** The symbol that stands for free spins: their own scatter, or else the game's first. */
export function scatterOf({ features, scatter_symbols }: PublicConfig): string | undefined {
  return features.free_spins?.symbol ?? scatter_symbols[0];
}

export function startFreeSpins(
  shot: Shot,
  { cells, spins, runningMultiplier }: EventOf<'freeSpinsStart'>,
): void {
  const { scene, context } = shot;
  const { config, before } = context;
  const symbol = scatterOf(config);
  const isBrief = spins <= FEW_SPINS;
  const offered = featureCard(config, 'freeSpins');
  const covered = enterFeature(shot, showTrigger(shot, cells, isBrief), {
    cell: (runningMultiplier && multiplierCell(config)) || (symbol === undefined ? undefined : { symbol }),
    title: (text) => words(text).spinCount(spins),
    rule: (text) => (runningMultiplier && !config.foreign ? words(text).runningRule : cardRule(config, text)),
    ...offered,
    bought: cells.length === 0 && !before.spinsWon,
    isBrief,
  });
  shot.set(counterOf(scene), { alpha: 1, of: spins, isRunning: 1 }, covered);
}

export function countFreeSpin(shot: Shot, { number }: EventOf<'freeSpin'>): void {
  const counter = counterOf(shot.scene);
  const at = TIMINGS.featureGap - TIMINGS.pulse;
  shot.set(counter, { value: number }, at);
  shot.pulse(counter, at, 1.1);
}

/** The scatters act, and their spins fly to the counter: many by way of a banner, and a few at once. Returns when they leave. */
function awardSpins(shot: Shot, cells: readonly Position[], added: number): number {
  const counter = counterOf(shot.scene);
  const reading = `+${added}`;
  const isBrief = added <= FEW_SPINS;
  const cell = shot.piecesAt(cells)[0]?.cell;
  let at = showTrigger(shot, cells, isBrief);
  if (!isBrief) {
    shot.cue(at, RETRIGGER);
    at = announce(shot, at, RETRIGGER_BANNER, ({ text }) => ({
      cell,
      title: counter.isRunning ? words(text).moreSpins : words(text).title,
      reading,
      size: 0.8,
    }));
  }
  const from = (isBrief && cells.at(-1)) || 'board';
  if (isBrief && cell) shot.effect(TIMINGS.dim, at - TIMINGS.dim, label(reading, from, { size: 0.9 }));
  const arrived = shot.effect(at, TIMINGS.flight, flight(reading, from, 'counter', { size: 0.9 }));
  shot.set(counter, { of: counter.of + added, alpha: 1 }, arrived);
  shot.cue(arrived, isBrief ? RETRIGGER : 'add');
  shot.pulse(counter, arrived, 1.25, TIMINGS.pulse * (isBrief ? 1 : 2));
  return at;
}

export function showSpinsWon(shot: Shot, { cells, added }: EventOf<'spinsWon'>): void {
  shot.tween(shot.scene, { inFeature: 1 }, awardSpins(shot, cells, added), TIMINGS.flight);
}

/** Spins that leaving scatters won are on the counter already. */
export function showRetrigger(shot: Shot, { cells, added, spins }: EventOf<'retrigger'>): void {
  if (!shot.context.before.spinsWon) spotlight(shot, winners(shot), awardSpins(shot, cells, added));
  shot.set(counterOf(shot.scene), { of: spins }, shot.end);
}

export function endFreeSpins(shot: Shot, { win }: EventOf<'freeSpinsEnd'>): void {
  const played = shot.context.before.freeSpins?.number ?? 0;
  const covered = leaveFeature(shot, win, (text) => words(text).spinsPlayed(played), played <= FEW_SPINS);
  shot.set(counterOf(shot.scene), { alpha: 0 }, covered);
}

/** A round that reaches the cap never plays the spins that it has won. */
export function dropSpinsWon(shot: Shot): void {
  if (!shot.context.before.spinsWon) return;
  shot.set(counterOf(shot.scene), { alpha: 0 }, 0);
  shot.set(shot.scene, { inFeature: 0 }, 0);
  spotlight(shot, winners(shot), 0);
}
