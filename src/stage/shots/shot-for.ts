import type { EventOf, RoundEvent } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { costOf, type Showing } from '../../store/state.ts';
import type { View } from '../../store/view.ts';
import { type Manner, Shot } from '../shot.ts';
import { celebrateSpin, endRound } from './big-win.ts';
import { countFreeSpin, endFreeSpins, showRetrigger, startFreeSpins } from './free-spins.ts';
import { showEffect } from './hold/acting-coins.ts';
import { showExpand, showReveal } from './hold/board-changes.ts';
import { endRespins, startRespins } from './hold/entry-and-exit.ts';
import { showFullBoard, showSettle } from './hold/payout.ts';
import { showRespin } from './hold/respin.ts';
import { showCellFactor, showExtraSpin } from './hold/tokens.ts';
import { showCharge, showMultiply } from './multipliers.ts';
import { keepSpinning, landReels } from './reels.ts';
import { showTumble } from './tumble.ts';
import { showAfterglow, showWins } from './wins.ts';

type EventType = RoundEvent['type'];

const ANIMATIONS: { [Type in EventType]: (shot: Shot, event: EventOf<Type>) => void } = {
  board: landReels,
  wins: showWins,
  tumble: showTumble,
  charge: showCharge,
  multiply: showMultiply,
  freeSpinsStart: startFreeSpins,
  freeSpin: countFreeSpin,
  retrigger: showRetrigger,
  freeSpinsEnd: endFreeSpins,
  respinsStart: startRespins,
  respin: showRespin,
  cellFactor: showCellFactor,
  extraSpin: showExtraSpin,
  effect: showEffect,
  reveal: showReveal,
  expand: showExpand,
  fullBoard: showFullBoard,
  settle: showSettle,
  respinsEnd: endRespins,
  end: endRound,
};

function animate<Type extends EventType>(shot: Shot, type: Type, event: EventOf<Type>): void {
  ANIMATIONS[type](shot, event);
}

function stillShot(config: PublicConfig, view: View, manner: Manner): Shot {
  return new Shot({ config, before: view, after: view, cost: 1, chain: 0, ...manner });
}

/** At time 0 it is the view itself. */
export function restingShot(config: PublicConfig, view: View, manner: Manner = {}): Shot {
  const shot = stillShot(config, view, manner);
  shot.isAtRest = true;
  showAfterglow(shot);
  return shot;
}

export function waitingShot(config: PublicConfig, view: View, manner: Manner = {}): Shot {
  const shot = stillShot(config, view, manner);
  keepSpinning(shot);
  return shot;
}

export function shotFor(
  config: PublicConfig,
  { round, views }: Showing,
  cursor: number,
  manner: Manner = {},
): Shot {
  const [event, before, after] = [round.events[cursor], views[cursor], views[cursor + 1]];
  if (!event || !before || !after) throw new RangeError(`The round has no event ${cursor}.`);
  let chain = 0;
  for (let index = cursor - 1; index >= 0 && round.events[index]?.type !== 'board'; index--) {
    if (round.events[index]?.type === 'tumble') chain++;
  }
  const shot = new Shot({ config, before, after, cost: costOf(config, round.mode), chain, ...manner });
  if (before.shown.withheld && !after.shown.withheld && event.type !== 'end') celebrateSpin(shot);
  animate(shot, event.type, event);
  return shot;
}
