import {
  bolt,
  burst,
  credit,
  type EventOf,
  flight,
  label,
  type Position,
  type Shot,
  type Spot,
  shakeFor,
  spotlight,
  TIMINGS,
  weightOf,
  winners,
} from '../../mechanic/client.ts';

/** Milliseconds, at normal speed. */
const TIMES = { wake: 220, fly: TIMINGS.flight, gap: 130, sum: 360, strike: 220, pause: 420 };
const { wake, fly, gap, sum, strike, pause } = TIMES;

/** Wakes each multiplier and sends its value to a spot, where `meter` takes it on arrival. Returns when the first and last arrive. */
function gather(
  shot: Shot,
  cells: readonly Position[],
  to: Spot,
  meter: { value: number },
): [first: number, last: number] {
  spotlight(shot, [...cells, ...winners(shot)], 0);
  let { value } = meter;
  const arrivals = shot.piecesAt(cells).map((piece, index) => {
    const at = index * gap;
    const { col, row, cell } = piece;
    shot.act([piece], 'win', at, wake + fly);
    shot.cue(at + wake, 'fly', index);
    const arrived = shot.effect(
      at + wake,
      fly,
      flight({ factor: cell.factor ?? 0 }, { col, row }, to, { hue: cell, leavesFigures: true }),
    );
    value += cell.factor ?? 0;
    shot.set(meter, { value }, arrived);
    shot.cue(arrived, 'add', index);
    return arrived;
  });
  return [arrivals[0] ?? 0, arrivals.at(-1) ?? 0];
}

export function showCharge(shot: Shot, { cells, multiplier }: EventOf<'charge'>): void {
  const { crest } = shot.scene;
  const [, last] = gather(shot, cells, 'crest', crest);
  const weight = weightOf(multiplier);
  shot.set(crest, { value: multiplier }, last + 1);
  shot.effect(last, TIMINGS.pulse * 1.6, burst('crest', undefined, 8 + weight * 3, 1.5 + weight * 0.3));
  shot.pulse(crest, last, 1.2 + weight * 0.05, TIMINGS.pulse * 1.6);
  spotlight(shot, winners(shot), last);
}

/** The sum gathers over the board, from the symbols or from the crest, and strikes the win. A larger one is heavier. */
export function showMultiply(shot: Shot, { cells, factor }: EventOf<'multiply'>): void {
  const weight = weightOf(factor);
  const style = { size: 1.1 + weight * 0.2 };
  const gathered = { value: 0 };
  let [first, last] = gather(shot, cells, 'board', gathered);
  if (cells.length === 0) {
    shot.pulse(shot.scene.crest, 0, 1.15, wake);
    shot.cue(0, 'fly');
    first = last = shot.effect(0, fly, flight(undefined, 'crest', 'board'));
  }
  shot.set(gathered, { value: factor }, last);
  shot.effect(last, TIMINGS.sparks, burst('board', undefined, 10 + weight * 4, 1.7 + weight * 0.5));
  const shown = shot.effect(
    first,
    last - first + sum + weight * gap,
    label(() => ({ factor: gathered.value }), 'board', style),
  );
  const struck = shot.effect(shown, strike, flight({ factor }, 'board', 'plaque', style));
  shot.effect(struck - strike * 0.3, pause, bolt('board', 'plaque', undefined, weight));
  shot.effect(struck, pause, burst('plaque', undefined, 12 + weight * 4, 2 + weight * 0.4));
  shot.cue(struck, 'strike', weight);
  shakeFor(shot, weight, struck);
  spotlight(shot, winners(shot), struck);
  credit(shot, struck, pause, 1.4 + weight * 0.06);
}
