import {
  announcePrize,
  type Brush,
  type Cell,
  credit,
  type EventOf,
  enterFeature,
  flight,
  leaveFeature,
  type Scene,
  type Shot,
  showTrigger,
  TIMINGS,
  tierRank,
} from '../../../mechanic/client.ts';
import { words } from '../text/en.ts';
import { showOf } from '../view.ts';
import { isCelebrated } from './gain.ts';
import { openChest, paintChests } from './pick.ts';
import { prizeScene } from './scene.ts';
import { paintWheel, spinWheel } from './wheel.ts';

/** Milliseconds, at normal speed. */
const LEAVE = 260;
/** How dark the game is behind the wheel, and behind the chests, which stand on the board. */
const VEILS = { wheel: 0.6, pick: 0.15 };

export function paintPrize(brush: Brush, scene: Scene): void {
  const part = prizeScene(scene);
  if (part.alpha === 0) return;
  const show = showOf(brush.config);
  brush.camera.veil = Math.max(brush.camera.veil, part.alpha * VEILS[show]);
  if (show === 'pick') paintChests(brush, part);
  else paintWheel(brush, part, part.table);
}

function triggerCell({ context }: Shot): Cell | undefined {
  const symbol = context.config.features.prize?.symbol;
  return symbol === undefined ? undefined : { symbol };
}

/** The doors open on the wheel or the chests. */
export function startPrize(shot: Shot, { cells, bought, table }: EventOf<'prizeStart'>): void {
  const { scene, context } = shot;
  const show = showOf(context.config);
  const part = prizeScene(scene);
  const covered = enterFeature(shot, showTrigger(shot, cells), {
    cell: triggerCell(shot),
    title: (text) => words(text).title[show],
    rule: (text) => words(text).rule[show],
    bought,
  });
  part.table = table;
  shot.set(part, { alpha: 1 }, covered);
}

export function showDealt(shot: Shot, { index, spinWin }: EventOf<'prizeDealt'>): void {
  const { config, before } = shot.context;
  const part = prizeScene(shot.scene);
  const prize = part.table[index] ?? {};
  const seed = (before.prize?.seed ?? 0) + index;
  const read =
    showOf(config) === 'pick' ? openChest(shot, prize, seed) : spinWheel(shot, part.table, index, seed);
  let at = shot.tween(part, { alpha: 0, scale: 0.86 }, read - LEAVE, LEAVE, 'power2.in');
  const { jackpot, amount = 0 } = prize;
  if (jackpot && !isCelebrated(shot)) {
    shot.tween(
      shot.scene.prizes.filter(({ name }) => name === jackpot),
      { lit: 1 },
      at,
      TIMINGS.dim,
    );
  } else if (jackpot) {
    at = announcePrize(shot, at, {
      rank: tierRank(config, jackpot),
      amount,
      cell: triggerCell(shot),
      title: (text) => words(text).jackpot(jackpot),
    });
  }
  if (spinWin > 0) credit(shot, shot.effect(at, TIMINGS.flight, flight(undefined, 'board', 'plaque')));
}

/** The prize has been told already, so no summary follows. */
export function endPrize(shot: Shot, { win }: EventOf<'prizeEnd'>): void {
  shot.tween(shot.scene.prizes, { lit: 0 }, leaveFeature(shot, win, undefined, true), TIMINGS.dim);
}
