import type { RoundEvent } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { modeNamed } from '../../engine/public-modes.ts';
import { eventClient, followersOf } from '../../mechanic/client/registry.ts';
import type { Showing } from '../../store/state.ts';
import type { View } from '../../store/view.ts';
import { Shot, type ShotOptions } from '../shot.ts';
import { celebrateSpin, endRound } from './big-win.ts';
import { keepSpinning, landReels } from './reels.ts';
import { showAfterglow, showWins } from './wins.ts';

function animate(shot: Shot, dealt: RoundEvent): void {
  const { config } = shot.context;
  const followers = followersOf(config, dealt);
  const event = followers.reduce((shown, { leadIn }) => leadIn?.(shot, shown) ?? shown, dealt);
  if (event.type === 'board') landReels(shot, event);
  else if (event.type === 'wins') showWins(shot, event);
  else if (event.type === 'end') endRound(shot, event);
  else eventClient(config, event).shot(shot, event);
  for (const follower of followers) follower.shot?.(shot, dealt);
}

function stillShot(config: PublicConfig, view: View, shotOptions: ShotOptions): Shot {
  return new Shot({ config, before: view, after: view, cost: 1, ...shotOptions });
}

/** At time 0 it is the view itself. */
export function restingShot(config: PublicConfig, view: View, shotOptions: ShotOptions = {}): Shot {
  const shot = stillShot(config, view, shotOptions);
  shot.isAtRest = true;
  showAfterglow(shot);
  return shot;
}

export function waitingShot(config: PublicConfig, view: View, shotOptions: ShotOptions = {}): Shot {
  const shot = stillShot(config, view, shotOptions);
  keepSpinning(shot);
  return shot;
}

export function shotFor(
  config: PublicConfig,
  { round, views }: Pick<Showing, 'round' | 'views'>,
  cursor: number,
  shotOptions: ShotOptions = {},
): Shot {
  const [event, before, after] = [round.events[cursor], views[cursor], views[cursor + 1]];
  if (!event || !before || !after) throw new RangeError(`The round has no event ${cursor}.`);
  const mode = modeNamed(config, round.mode);
  const goesOn = cursor < round.events.length - 2;
  const shot = new Shot({ config, before, after, cost: mode?.cost ?? 1, mode, goesOn, ...shotOptions });
  if (before.shown.withheld && !after.shown.withheld && event.type !== 'end') celebrateSpin(shot);
  animate(shot, event);
  return shot;
}
