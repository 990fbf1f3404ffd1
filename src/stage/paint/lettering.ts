import { toMoney } from '../../engine/money.ts';
import type { Point } from '../layout.ts';
import { memoWhile } from '../memo.ts';
import type { Face, WordFace } from '../textures/type-case.ts';
import type { Brush } from './brush.ts';
import type { Layer } from './layer.ts';

export interface Style {
  /** The size at rest, which picks the texture. Animate `scale`, not this. */
  size: number;
  scale?: number | undefined;
  /** Longer text shrinks to this. */
  width?: number | undefined;
  face?: Face | undefined;
  tint?: number | undefined;
  alpha?: number | undefined;
}

const TRACKING = 0.03;

export function printNumber(brush: Brush, layer: Layer, text: string, at: Point, style: Style): void {
  const { size, scale = 1, width = Number.POSITIVE_INFINITY, face = 'gold', tint, alpha = 1 } = style;
  if (alpha <= 0 || scale <= 0) return;
  const figures = brush.type.figures(text, size * brush.viewport.resolution);
  let ems = 0;
  for (const character of text) ems += (figures.advances.get(character) ?? 0) + TRACKING;
  const em = Math.min(size, width / ems) * scale;
  const zoom = em / figures.size;
  for (const part of ['outline', face] as const) {
    const ink = part === 'outline' ? { alpha: alpha * alpha } : { alpha, tint };
    let x = at.x - (ems * em) / 2;
    for (const character of text) {
      const advance = ((figures.advances.get(character) ?? 0) + TRACKING) * em;
      const texture = figures.glyph(part, character);
      layer.draw(
        texture,
        x + advance / 2,
        at.y,
        texture.frame.width * zoom,
        texture.frame.height * zoom,
        ink,
      );
      x += advance;
    }
  }
}

export function printWords(
  brush: Brush,
  layer: Layer,
  text: string,
  at: Point,
  style: Omit<Style, 'face'> & { face?: WordFace },
): void {
  const { size, scale = 1, width = Number.POSITIVE_INFINITY, face = 'plain', tint, alpha = 1 } = style;
  if (alpha <= 0 || scale <= 0) return;
  const set = brush.type.words(
    face === 'sentence' ? text : text.toUpperCase(),
    size * Math.max(1.3, brush.viewport.resolution),
    face,
  );
  const zoom = Math.min(size / set.size, width / set.texture.width) * scale;
  layer.draw(set.texture, at.x, at.y, set.texture.width * zoom, set.texture.height * zoom, { alpha, tint });
}

/** Enough for every amount on a full board. */
const AMOUNTS_KEPT = 300;
const writtenIn = memoWhile((_: Brush['text']) => new Map<number, string>());

export function moneyText({ text, viewBet }: Brush, amount: number, bet = viewBet): string {
  const money = toMoney(Math.round(amount), bet);
  const written = writtenIn(text);
  if (written.size > AMOUNTS_KEPT) written.clear();
  if (!written.has(money)) written.set(money, text.money(money));
  return written.get(money) ?? '';
}
