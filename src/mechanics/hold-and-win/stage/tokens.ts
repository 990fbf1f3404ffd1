import {
  between,
  burst,
  type EventOf,
  easeIn,
  easeInOut,
  includes,
  locate,
  type Position,
  printNumber,
  type Shot,
  type Spot,
  TIMINGS,
  tintOf,
  within,
} from '../../../mechanic/client.ts';
import { COIN_LOOKS } from '../coin-looks.ts';
import { RESET, ZAP } from '../sounds.ts';
import { respinScene } from './scene.ts';
import { factorCorner } from './sockets.ts';
import { TIMES } from './timings.ts';

/** A token drops on a cell, shows itself, and shrinks away to where it counts. Returns when it arrives. */
function token(
  shot: Shot,
  name: 'cell-factor' | 'extra-spin',
  reading: string,
  cell: Position,
  to: Spot,
): number {
  const { drop, show, travel } = TIMES.token;
  const length = drop + show + travel;
  shot.effect(drop, TIMINGS.sparks, burst(cell, tintOf(COIN_LOOKS[name].color), 8, 1.2));
  shot.cue(drop, ZAP);
  return shot.effect(0, length, (brush, progress) => {
    const { front, layout, pictures } = brush;
    const fallen = brush.reducedMotion ? 1 : easeIn(within(progress * length, 0, drop));
    const travelled = brush.reducedMotion ? 0 : easeInOut(within(progress * length, drop + show, length));
    const scale = (2.4 - 1.35 * fallen) * (1 - 0.5 * travelled);
    const alpha = within(progress * length, 0, drop / 2);
    const size = layout.symbolSize;
    const at = between(locate(layout, cell), locate(layout, to), travelled);
    front.draw(pictures.art(`coins/${name}`), at.x, at.y, size * scale, size * scale, { alpha });
    printNumber(brush, front, reading, at, {
      size: size * 0.38,
      width: size * 0.62,
      scale,
      alpha: alpha * (1 - within(travelled, 0, 0.08)),
    });
  });
}

export function showCellFactor(shot: Shot, { cell, hit, factor }: EventOf<'cellFactor'>): void {
  const { factors } = respinScene(shot.scene);
  const old = factors.find((each) => includes([each], cell));
  const badge = old ?? { ...cell, alpha: 0, scale: 1, value: factor };
  if (!old) factors.push(badge);
  const arrived = token(shot, 'cell-factor', `×${hit}`, cell, factorCorner(cell));
  shot.set(badge, { alpha: 1 }, arrived);
  shot.tween(badge, { value: factor }, arrived, TIMINGS.pulse);
  shot.cue(arrived, 'add', Number(old !== undefined));
  shot.pulse(badge, arrived, 1.6, TIMINGS.pulse * 2);
}

export function showExtraSpin(shot: Shot, { cell, added, left }: EventOf<'extraSpin'>): void {
  const { lamps } = respinScene(shot.scene);
  const arrived = token(shot, 'extra-spin', `+${added}`, cell, 'counter');
  shot.set(lamps, { value: left }, arrived);
  shot.cue(arrived, RESET);
  shot.pulse(lamps, arrived, 1.25, TIMINGS.pulse * 2);
}
