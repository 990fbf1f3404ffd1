import {
  type Box,
  type Brush,
  between,
  blend,
  type Effect,
  easeOut,
  flourish,
  type Layout,
  noise,
  printWords,
  type Shot,
  stamp,
  tintOf,
  WHITE,
} from '../../../mechanic/client.ts';
import type { ShownPrize } from '../rules.ts';
import { DEALT, RATTLE, TICK } from '../sounds.ts';
import { words } from '../text/en.ts';
import { prizePlate } from './faces.ts';
import { isCelebrated } from './gain.ts';
import { type PrizeScene, prizeScene } from './scene.ts';

/** Milliseconds, at normal speed. */
const TIMES = { wait: 6000, hop: 260, lit: 240, rattle: 700, coins: 900, stand: 1900 };
const HOPS = 5;
const COLUMNS = 3;
const CHESTS = 6;

/** It hides the reels, and is larger than a board that would leave the chests too small to tap. */
function panelOf({ board, banner }: Layout): Box {
  return {
    x: board.x,
    y: board.y,
    w: Math.max(board.w, banner.w * 0.6),
    h: Math.max(board.h, banner.w * 0.5),
  };
}

function boxesOf(layout: Layout): Box[] {
  const { x, y, w, h } = panelOf(layout);
  const across = w / (COLUMNS + 0.2);
  const down = Math.min(h * 0.38, across);
  return Array.from({ length: CHESTS }, (_, chest) => ({
    x: x + across * ((chest % COLUMNS) - 1),
    y: y + h * 0.04 + down * (Math.floor(chest / COLUMNS) - 0.5),
    w: across,
    h: down,
  }));
}

function paintPanel(brush: Brush, { alpha, isInviting }: PrizeScene): void {
  const { front, pictures, artwork, text } = brush;
  const { x, y, w, h } = panelOf(brush.layout);
  const edge = h * 0.02;
  front.draw(pictures.shape('solid'), x, y, w + edge, h + edge, {
    tint: tintOf(artwork.palette.accentDark),
    alpha,
  });
  front.draw(pictures.shape('solid'), x, y, w, h, { tint: tintOf(artwork.palette.panel), alpha });
  front.draw(pictures.shape('glow'), x, y, w, h, {
    tint: tintOf(artwork.palette.glow),
    alpha: alpha * 0.6,
    light: true,
  });
  const title = isInviting ? words(text).invitation : words(text).title.pick;
  printWords(
    brush,
    front,
    title,
    { x, y: y - h * 0.41 },
    { size: h * 0.1, width: w * 0.9, face: 'gold', alpha },
  );
}

export function paintChests(brush: Brush, part: PrizeScene): void {
  const { front, pictures, layout, ambience, reducedMotion } = brush;
  const { marked, lit, rattle, open } = part;
  const tint = tintOf(brush.artwork.palette.accent);
  paintPanel(brush, part);
  for (const [chest, box] of boxesOf(layout).entries()) {
    const isMarked = chest === marked;
    const alpha = part.alpha * (isMarked ? 1 : 1 - lit * 0.5);
    const side =
      Math.min(box.w, box.h * 1.18) * part.scale * (isMarked && !reducedMotion ? 1.04 + lit * 0.14 : 0.96);
    const bob = Math.sin(ambience.time / 420 + chest * 1.9) * box.h * 0.02 * (1 - lit);
    const glow = { tint: isMarked ? tint : tintOf(brush.artwork.palette.glow), light: true };
    stamp(brush, front, 'glow', box, side * 1.6, {
      ...glow,
      alpha: alpha * (isMarked ? 1 : 0.5 * (1 - lit)),
    });
    if (isMarked)
      stamp(brush, front, 'rays', box, side * 3, {
        ...glow,
        alpha: alpha * open,
        rotation: ambience.time / 2500,
      });
    front.draw(pictures.art(isMarked && open ? 'pick/open' : 'pick/closed'), box.x, box.y + bob, side, side, {
      alpha,
      tint: isMarked ? WHITE : blend(WHITE, 0, lit * 0.5),
      rotation: isMarked && !reducedMotion && rattle < 1 ? 0.11 * rattle * Math.sin(rattle * 30) : 0,
    });
  }
}

/** Asks for a tap, over a bar that runs out. */
function invite(shot: Shot): number {
  const part = prizeScene(shot.scene);
  shot.set(part, { isInviting: 1 }, 0);
  shot.set(part, { isInviting: 0 }, TIMES.wait);
  shot.effect(0, TIMES.wait, ({ front, pictures, layout, artwork }, progress) => {
    const { x, y, w, h } = panelOf(layout);
    const ink = { tint: tintOf(artwork.palette.accent) };
    front.draw(pictures.shape('bar'), x, y + h * 0.455, w * 0.7 * (1 - progress), h * 0.022, ink);
  });
  return shot.offer(0, TIMES.wait, boxesOf);
}

/** With nobody to tap, a light hops from chest to chest. */
function hop(shot: Shot, last: number): number {
  if (shot.context.reducedMotion) return TIMES.hop;
  for (let step = 0; step < HOPS; step++) {
    shot.set(prizeScene(shot.scene), { marked: (last + 1 + step) % CHESTS }, TIMES.hop * (step + 0.1));
    shot.cue(TIMES.hop * (step + 0.1), TICK, step);
  }
  return TIMES.hop * (HOPS + 0.1);
}

function fountain(placeOf: (brush: Brush) => Box): Effect {
  return flourish((brush, progress) => {
    const { x, y, h: w } = placeOf(brush);
    const ink = { tint: 0xffe9a8, alpha: 1 - progress, light: true };
    stamp(brush, brush.front, 'ring', { x, y }, w * (0.6 + 2.4 * easeOut(progress)), ink);
    for (let coin = 0; coin < 14; coin++) {
      const across = x + w * 2.2 * (noise(coin, 0) - 0.5) * progress;
      const down = y + w * progress * (2.6 * progress - 2 - 1.4 * noise(coin, 1));
      const spin = { alpha: Math.min(1, 4 * (1 - progress)), rotation: coin + progress * 5 };
      brush.front.draw(brush.pictures.part('shower'), across, down, w * 0.2, w * 0.2, spin);
    }
  });
}

/** Opens one chest on the dealt prize, and returns when that has been read. The others stay shut, since they hold nothing else. */
export function openChest(shot: Shot, prize: ShownPrize, seed: number): number {
  const part = prizeScene(shot.scene);
  const { canChoose, chosen = Math.floor(noise(seed, 0) * CHESTS) } = shot.context;
  const picked = canChoose ? invite(shot) : hop(shot, chosen);
  const placeOf = ({ layout }: Brush): Box => boxesOf(layout)[chosen] ?? layout.banner;
  shot.set(part, { marked: chosen }, picked);
  shot.tween(part, { lit: 1 }, picked, TIMES.lit);
  shot.cue(picked, RATTLE);
  const opened = shot.tween(part, { rattle: 1 }, picked, TIMES.rattle, 'none');
  shot.set(part, { open: 1 }, opened);
  shot.halt(opened);
  shot.cue(opened, isCelebrated(shot) ? DEALT : 'smallWin');
  if (isCelebrated(shot)) shot.effect(opened, TIMES.coins, fountain(placeOf));
  // The plate goes to the row that the open chest is not in.
  const plate = prizePlate(prize, part, (brush, grown) => {
    const other = boxesOf(brush.layout)[chosen < COLUMNS ? COLUMNS + 1 : 1] ?? brush.layout.banner;
    return between(placeOf(brush), other, grown);
  });
  return shot.effect(opened, TIMES.stand, plate);
}
