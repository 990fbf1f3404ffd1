import {
  type EventOf,
  enterFeature,
  flight,
  leaveFeature,
  piecesOf,
  type Shot,
  showTrigger,
} from '../../../mechanic/client.ts';
import { LOCK } from '../sounds.ts';
import { words } from '../text/en.ts';
import { addUp, lockIn, prepare, swap, updateMeters } from './moves.ts';
import { coinSymbol, respinScene } from './scene.ts';
import { TIMES } from './timings.ts';

/** The coins that earned it are shown, the reels become sockets behind the card, and the coins lock one by one. */
export function startRespins(shot: Shot, event: EventOf<'respinsStart'>): void {
  const { coins, respins, bought } = event;
  const isDealt = bought || event.awarded;
  const { scene, context } = shot;
  const symbols = scene.pieces.flat();
  const changes = prepare(shot, coins);
  const { foreign } = context.config;
  const isReset = !foreign || foreign.shown?.rules.includes('prizesReset');
  const covered = enterFeature(shot, showTrigger(shot, isDealt ? [] : coins), {
    cell: (changes.find(({ next }) => next.cell.coin?.kind === 'cash') ?? changes[0])?.next.cell ?? {
      symbol: coinSymbol(context.config),
    },
    title: (text) => words(text).respinCount(respins),
    rule: (text) => (isReset ? words(text).respinRule(respins) : words(text).stayRule),
    bought,
  });
  const opened = shot.end;
  shot.set(symbols, { alpha: 0 }, covered);
  shot.set(scene, { reelsCovered: 1 }, covered);
  shot.set(respinScene(scene).lamps, { alpha: 1, value: respins, of: respins }, covered);

  if (!isDealt) for (const change of changes) swap(shot, change, covered);
  let counted = opened;
  changes.forEach((change, index) => {
    const locked = opened + index * TIMES.act.gap;
    lockIn(shot, change, locked);
    shot.cue(locked, LOCK, index);
    counted = shot.effect(
      locked,
      TIMES.respin.reset,
      flight(undefined, change.cell, 'plaque', { hue: change.hue }),
    );
  });
  const { plaque, meter } = context.after.shown;
  shot.set(scene, { banked: meter - plaque }, covered + 1);
  shot.set(scene.plaque, { alpha: 1, value: 0 }, covered + 1);
  addUp(shot, changes, TIMES.respin.reset - 1);
  updateMeters(shot, counted);
}

/** Behind the transition, the board goes back to the reels and coins that started it. */
export function endRespins(shot: Shot, { win }: EventOf<'respinsEnd'>): void {
  const { scene, context } = shot;
  const { cells } = context.after;
  const covered = leaveFeature(shot, win);
  const { factors, lamps, goal } = respinScene(scene);
  shot.set([...scene.pieces.flat(), ...factors, lamps, goal], { alpha: 0 }, covered);
  shot.set(scene.prizes, { lit: 0 }, covered);
  shot.set(scene, { rows: cells[0]?.length ?? scene.rows, reelsCovered: 0 }, covered);
  for (const piece of piecesOf(cells).flat()) {
    scene.pieces[piece.col]?.push(piece);
    shot.limit(piece, 'from', covered);
  }
}
