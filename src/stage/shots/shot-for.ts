import type { EventOf, RoundEvent } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { costOf, type Showing } from '../../store/state.ts';
import type { View } from '../../store/view.ts';
import { Shot } from '../shot.ts';
import { countFreeSpin, endFreeSpins, showRetrigger, startFreeSpins } from './free-spins.ts';
import { showEffect } from './hold/acting-coins.ts';
import { showExpand, showReveal } from './hold/board-changes.ts';
import { endRespins, startRespins } from './hold/entry-and-exit.ts';
import { showFullBoard, showSettle } from './hold/payout.ts';
import { showRespin } from './hold/respin.ts';
import { showCellFactor, showExtraSpin } from './hold/tokens.ts';
import { showCharge, showMultiply } from './multipliers.ts';
import { keepSpinning, landReels } from './reels.ts';
import { endRound } from './round-end.ts';
import { showTumble } from './tumble.ts';
import { showWins } from './wins.ts';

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

export function restingShot(config: PublicConfig, view: View): Shot {
  return new Shot({ config, before: view, after: view, cost: 1, chain: 0, calm: false });
}

export function waitingShot(config: PublicConfig, view: View): Shot {
  const shot = restingShot(config, view);
  keepSpinning(shot);
  return shot;
}

export function shotFor(config: PublicConfig, { round, views }: Showing, cursor: number, calm = false): Shot {
  const [event, before, after] = [round.events[cursor], views[cursor], views[cursor + 1]];
  if (!event || !before || !after) throw new RangeError(`The round has no event ${cursor}.`);
  let chain = 0;
  for (let index = cursor - 1; index >= 0 && round.events[index]?.type !== 'board'; index--) {
    if (round.events[index]?.type === 'tumble') chain++;
  }
  const shot = new Shot({ config, before, after, cost: costOf(config, round.mode), chain, calm });
  animate(shot, event.type, event);
  return shot;
}
