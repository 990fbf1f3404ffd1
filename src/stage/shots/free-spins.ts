import type { EventOf } from '../../engine/events.ts';
import { announce } from '../effects/banner.ts';
import { flight } from '../effects/labels.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { showSummary, showTrigger } from './feature.ts';
import { spotlight } from './wins.ts';

export function startFreeSpins(
  shot: Shot,
  { cells, spins, runningMultiplier }: EventOf<'freeSpinsStart'>,
): void {
  const { scene } = shot;
  const { feature, enter } = TIMINGS.banner;
  const at = showTrigger(shot, cells);
  const over = announce(shot, at, feature, {
    above: (words) => words.youWon,
    reading: () => String(spins),
    below: (words) => words.freeSpins,
  });
  scene.counter.of = spins;
  spotlight(shot, [], at + enter);
  shot.tween(scene.plaque, { alpha: 0 }, at, enter);
  shot.tween(scene, { mood: 1 }, at + enter, feature / 2, 'sine.inOut');
  shot.tween(scene.counter, { alpha: 1 }, over - enter, enter);
  shot.tween(scene.crest, { alpha: Number(runningMultiplier) }, over - enter, enter);
}

export function countFreeSpin(shot: Shot, { number }: EventOf<'freeSpin'>): void {
  const { counter } = shot.scene;
  const at = TIMINGS.freeSpinGap - TIMINGS.pulse;
  shot.set(counter, { value: number }, at);
  shot.pulse(counter, at, 1.1);
}

export function showRetrigger(shot: Shot, { cells, added, spins }: EventOf<'retrigger'>): void {
  const { counter, paylines } = shot.scene;
  const reading = `+${added}`;
  const over = announce(shot, showTrigger(shot, cells), TIMINGS.banner.retrigger, {
    above: (words) => words.youWon,
    reading: () => reading,
    below: (words) => words.moreSpins,
  });
  spotlight(
    shot,
    shot.setting.after.wins.flatMap((win) => win.cells),
    over,
  );
  for (const payline of paylines) shot.tween(payline, { alpha: 1 }, over, TIMINGS.win.dim);
  const arrived = shot.effect(
    over,
    TIMINGS.multiplier.fly,
    flight(reading, 'board', 'counter', { size: 0.9 }),
  );
  shot.set(counter, { of: spins }, arrived);
  shot.cue(arrived, 'add');
  shot.pulse(counter, arrived, 1.25, TIMINGS.pulse * 2);
}

export function endFreeSpins(shot: Shot, { win }: EventOf<'freeSpinsEnd'>): void {
  const { scene, setting } = shot;
  const covered = showSummary(shot, win, (words) => words.spinsPlayed(setting.before.free?.number ?? 0));
  spotlight(shot, [], covered);
  for (const each of [scene.counter, scene.crest, ...scene.paylines])
    shot.tween(each, { alpha: 0 }, covered, TIMINGS.banner.enter);
}
