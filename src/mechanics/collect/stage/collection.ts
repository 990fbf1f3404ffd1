import {
  between,
  burst,
  chase,
  credit,
  type Effect,
  type EventOf,
  easeIn,
  factorStyle,
  flight,
  flourish,
  isGain,
  locate,
  type Meter,
  meter,
  moneyText,
  type Piece,
  type Point,
  type Position,
  paintPlate,
  printNumber,
  type Shot,
  shakeFor,
  spotlight,
  stamp,
  TIMINGS,
  thud,
  tintFor,
  type Win,
  weightOf,
  winners,
  within,
} from '../../../mechanic/client.ts';
import { COLLECTED } from '../sounds.ts';
import { cashCell, cashPicture } from './symbols.ts';

/** Milliseconds, at normal speed. Many values share `allValues`, and many collectors `allTurns`. */
const TIMES = {
  wake: 130,
  fly: 400,
  gap: 160,
  allValues: 800,
  allTurns: 1800,
  read: 300,
  factor: 420,
  pay: 300,
};
/** How far above a collector's middle its count stands, in cells. */
const COUNT_RISE = 0.36;
/** The value of a count that would give a big win away. */
const UNTOLD = -1;

/** A collector, and the count that it shows. */
interface Collecting {
  piece: Piece;
  spot: Position;
  count: Meter;
}

/** A copy of a cash symbol leaps out of its cell, and drops into a collector. */
function leap(piece: Piece, to: Position): Effect {
  return flourish((brush, progress) => {
    const { layout, light, front } = brush;
    const [start, end] = [locate(layout, piece), locate(layout, to)];
    const size = layout.symbolSize;
    const lift = size * 0.4 + Math.abs(end.x - start.x) * 0.12;
    const place = (time: number): Point => {
      const along = Math.max(0, time) ** 1.5;
      const { x, y } = between(start, end, along);
      return { x, y: y - lift * Math.sin(Math.PI * along) };
    };
    const tint = tintFor(brush, piece.cell);
    for (let step = 1; step < 8; step++) {
      const alpha = 0.6 * (1 - step / 8) * within(progress, 0, 0.3);
      stamp(brush, light, 'glow', place(progress - step * 0.035), size * (1 - step * 0.09), { tint, alpha });
    }
    const at = place(progress);
    const scale = 1 + 0.15 * Math.sin(Math.PI * progress) - 0.6 * easeIn(progress);
    front.draw(cashPicture(brush, piece.cell), at.x, at.y, size * scale, size * scale);
    cashCell.print({ ...brush, back: front }, piece, at, { scale, alpha: 1 });
  });
}

function countPlate({ spot, count }: Collecting): Effect {
  return (brush) => {
    const { front, layout } = brush;
    const { alpha, scale, value } = count;
    if (alpha <= 0) return;
    const size = layout.symbolSize;
    const at: Point = locate(layout, spot);
    paintPlate(brush, { ...at, w: size * 1.12, h: size * 0.46 }, scale, alpha, front);
    if (value !== UNTOLD) {
      const style = { size: size * 0.33, width: size * 0.92, scale, alpha };
      printNumber(brush, front, moneyText(brush, value), at, style);
      return;
    }
    for (const side of [-1, 0, 1]) {
      const spark = { x: at.x + side * size * 0.26 * scale, y: at.y };
      stamp(brush, front, 'sparkle', spark, size * 0.4 * scale, { tint: 0xffe27a, alpha });
    }
  };
}

/** What a count reads for an amount. It never passes what the round has won, nor tells all of a win that is kept back. */
function readingOf({ context }: Shot, { spinWin, total }: EventOf<'collect'>, amount: number): number {
  return context.after.shown.withheld && amount >= Math.min(spinWin, total)
    ? UNTOLD
    : Math.min(amount, total);
}

/** Every value leaps to one collector, the smallest first. Returns when the last has arrived. */
function gather(shot: Shot, event: EventOf<'collect'>, collecting: Collecting, start: number): number {
  const { piece, count } = collecting;
  const cash = shot.piecesAt(event.cash).sort((one, other) => (one.cell.cash ?? 0) - (other.cell.cash ?? 0));
  const gap = Math.min(TIMES.gap, TIMES.allValues / cash.length);
  let [sum, arrived] = [0, start];
  shot.act([piece], 'win', start, TIMES.fly + gap * cash.length);
  cash.forEach((each, index) => {
    const at = start + index * gap;
    shot.pulse(each, at, 1.12, gap);
    shot.cue(at, 'fly', index);
    arrived = shot.effect(at, TIMES.fly, leap(each, piece));
    sum = index === cash.length - 1 ? event.sum : sum + (each.cell.cash ?? 0);
    shot.set(count, { alpha: 1, value: readingOf(shot, event, sum) }, arrived);
    shot.pulse(count, arrived, 1.25, gap);
    shot.act([piece], thud, arrived, gap);
    shot.effect(arrived, TIMINGS.sparks, burst({ col: piece.col, row: piece.row }, each.cell, 4, 0.8));
    shot.cue(arrived, COLLECTED, index);
  });
  return arrived;
}

/** Each factor in turn flies from where it is kept to every count. Returns when the last has struck. */
function multiply(shot: Shot, event: EventOf<'collect'>, all: readonly Collecting[], start: number): number {
  const { config, after } = shot.context;
  const { factors = [], cash: cells, amount } = event;
  const win: Win = { type: 'collect', symbol: config.features.collect?.symbol ?? '', cells, amount };
  let [product, struck] = [event.sum, start];
  factors.forEach(({ by, factor }, index) => {
    const style = factorStyle(config, by);
    const from = style?.sources(win, after, config)[0]?.spot ?? 'board';
    const at = struck + TIMES.read;
    const weight = weightOf(factor);
    product = index === factors.length - 1 ? amount : product * factor;
    style?.act?.(shot, [win], at - TIMINGS.dim);
    shot.cue(at, 'fly');
    for (const { spot, count } of all) {
      struck = shot.effect(at, TIMES.factor, flight({ factor }, from, spot, { size: 0.8 }));
      shot.set(count, { value: readingOf(shot, event, product) }, struck);
      shot.pulse(count, struck, 1.5, TIMES.read);
      shot.effect(struck, TIMINGS.sparks, burst(spot, undefined, 10 + 3 * weight, 1.3));
    }
    shot.cue(struck, 'strike', weight);
    shakeFor(shot, weight + 1, struck);
  });
  return struck;
}

/** The collectors take their turns. Then their counts are multiplied together, and fly to the plaque. */
export function showCollection(shot: Shot, event: EventOf<'collect'>): void {
  const { scene, context } = shot;
  const { before, after, cost } = context;
  const all = shot.piecesAt(event.collectors).map(
    (piece): Collecting => ({
      piece,
      spot: { col: piece.col, row: piece.row - COUNT_RISE },
      count: meter(false),
    }),
  );
  spotlight(shot, [...event.cash, ...event.collectors], 0);
  shot.tween(scene.outlines, { alpha: 0 }, 0, TIMINGS.dim);

  const oneTurn = Math.min(TIMES.gap * event.cash.length, TIMES.allValues) + TIMES.gap;
  const turn = Math.min(oneTurn, TIMES.allTurns / all.length);
  const gathered = all.map((each, index) => gather(shot, event, each, TIMES.wake + index * turn));
  const leave = multiply(shot, event, all, gathered.at(-1) ?? 0) + TIMES.read;

  const amount = after.shown.withheld ? undefined : Math.min(event.amount, event.total);
  for (const each of all) {
    shot.effect(0, leave, countPlate(each));
    shot.effect(leave, TIMES.pay, flight(amount, each.spot, 'plaque', { hue: each.piece.cell }));
  }
  const isAGain = isGain(event.total, before.features.length > 0 ? 1 : cost, after.unit);
  shot.cue(leave, isAGain ? 'win' : 'smallWin');
  shot.tween(scene.plaque, { alpha: 1, charge: Number(after.shown.withheld) }, leave, TIMINGS.dim);
  const arrived = leave + TIMES.pay;
  spotlight(shot, winners(shot), arrived);
  shot.tween(scene.outlines, { alpha: 1 }, arrived, TIMINGS.dim);
  const over = credit(shot, arrived);
  if (isAGain) chase(shot, 0, over);
}
