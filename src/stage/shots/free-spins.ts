import type { EventOf } from '../../engine/events.ts';
import { announce } from '../effects/banner.ts';
import { flight } from '../effects/labels.ts';
import type { Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { enterFeature, leaveFeature, showTrigger } from './feature.ts';
import { spotlight, winners } from './lights.ts';

export function startFreeSpins(
  shot: Shot,
  { cells, spins, runningMultiplier }: EventOf<'freeSpinsStart'>,
): void {
  const { scene, setting } = shot;
  const { multipliers, free_spins: free } = setting.config.features;
  const symbol =
    (runningMultiplier && multipliers?.symbol) || free?.symbol || setting.config.scatter_symbols[0];
  const covered = enterFeature(shot, showTrigger(shot, cells), {
    cell:
      symbol === undefined
        ? undefined
        : { symbol, ...(symbol === multipliers?.symbol && { factor: multipliers.values[0] }) },
    title: (words) => words.freeSpinCount(spins),
    rule(words) {
      if (runningMultiplier) return words.runningRule;
      return free?.retrigger
        ? words.retriggerRule(free.retrigger.count, free.retrigger.spins)
        : words.freeRule;
    },
    bought: cells.length === 0,
  });
  shot.set(scene.counter, { alpha: 1, of: spins }, covered);
  shot.set(scene.crest, { alpha: Number(runningMultiplier) }, covered);
}

export function countFreeSpin(shot: Shot, { number }: EventOf<'freeSpin'>): void {
  const { counter } = shot.scene;
  const at = TIMINGS.freeSpinGap - TIMINGS.pulse;
  shot.set(counter, { value: number }, at);
  shot.pulse(counter, at, 1.1);
}

export function showRetrigger(shot: Shot, { cells, added, spins }: EventOf<'retrigger'>): void {
  const { counter } = shot.scene;
  const reading = `+${added}`;
  const at = showTrigger(shot, cells);
  shot.cue(at, 'retrigger');
  const cell = shot.piecesAt(cells)[0]?.cell;
  const over = announce(shot, at, TIMINGS.banner.retrigger, ({ text }) => ({
    cell,
    title: text.stage.moreSpins,
    reading,
    size: 0.8,
  }));
  spotlight(shot, winners(shot), over);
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
  const covered = leaveFeature(shot, win, (words) => words.spinsPlayed(setting.before.free?.number ?? 0));
  shot.set([scene.counter, scene.crest], { alpha: 0 }, covered);
}
