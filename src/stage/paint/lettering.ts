import { toMoney } from '../../engine/money.ts';
import type { Point } from '../layout.ts';
import { memo, memoWhile } from '../memo.ts';
import type { Brush } from './brush.ts';
import { WHITE } from './colors.ts';
import { type Layer, Print } from './layer.ts';
import type { Face, Glyphs, Texture, WordFace } from './materials.ts';

export interface Style {
  /** The size at rest, which picks the texture. Animate `scale`, not this. */
  size: number;
  scale?: number | undefined;
  /** Longer text shrinks to this. */
  width?: number | undefined;
  face?: Face | undefined;
  tint?: number | undefined;
  alpha?: number | undefined;
  /** Clockwise about its centre, in radians. */
  rotation?: number | undefined;
}

const TRACKING = 0.03;
/** Enough for every amount on a full board, at the round's bet and the next. */
const AMOUNTS_KEPT = 100;
const BETS_KEPT = 4;

/** A number as it is set: its glyphs in each face, and their advances and its width in ems. */
interface Line {
  glyphs(part: Face | 'outline'): Texture[];
  advances: number[];
  ems: number;
}

const linesOf = memoWhile((figures: Glyphs) =>
  memo((text: string): Line => {
    const advances = [...text].map((character) => (figures.advances.get(character) ?? 0) + TRACKING);
    return {
      glyphs: memo((part) => [...text].map((character) => figures.glyph(part, character))),
      advances,
      ems: advances.reduce((sum, advance) => sum + advance, 0),
    };
  }, AMOUNTS_KEPT),
);
const print = new Print();

export function printNumber(brush: Brush, layer: Layer, text: string, at: Point, style: Style): void {
  const { size, scale = 1, width = Number.POSITIVE_INFINITY, face = 'gold', tint = WHITE, alpha = 1 } = style;
  if (alpha <= 0 || scale <= 0) return;
  const figures = brush.glyphs.figures(text, size * brush.viewport.resolution);
  const { glyphs, advances, ems } = linesOf(figures)(text);
  const em = Math.min(size, width / ems) * scale;
  const zoom = em / figures.size;
  const { rotation = 0 } = style;
  const cos = Math.cos(rotation);
  const sin = Math.sin(rotation);
  print.rotation = rotation;
  print.light = layer.light;
  for (let pass = 0; pass < 2; pass++) {
    const textures = glyphs(pass === 0 ? 'outline' : face);
    print.alpha = pass === 0 ? alpha * alpha : alpha;
    print.tint = pass === 0 ? WHITE : tint;
    let x = -(ems * em) / 2;
    for (let index = 0; index < textures.length; index++) {
      const texture = textures[index] as Texture;
      const advance = (advances[index] ?? 0) * em;
      print.x = at.x + (x + advance / 2) * cos;
      print.y = at.y + (x + advance / 2) * sin;
      print.w = texture.frame.width * zoom;
      print.h = texture.frame.height * zoom;
      layer.print(texture, print);
      x += advance;
    }
  }
}

const capitals = memo((text: string) => text.toUpperCase(), AMOUNTS_KEPT);

export function printWords(
  brush: Brush,
  layer: Layer,
  text: string,
  at: Point,
  style: Omit<Style, 'face'> & { face?: WordFace },
): void {
  const { size, scale = 1, width = Number.POSITIVE_INFINITY, face = 'plain', tint, alpha = 1 } = style;
  if (alpha <= 0 || scale <= 0) return;
  const set = brush.glyphs.words(
    face === 'sentence' ? text : capitals(text),
    size * Math.max(1.3, brush.viewport.resolution),
    face,
  );
  const zoom = Math.min(size / set.size, width / set.texture.width) * scale;
  layer.draw(set.texture, at.x, at.y, set.texture.width * zoom, set.texture.height * zoom, {
    alpha,
    tint,
    rotation: style.rotation,
  });
}

const writtenIn = memoWhile((text: Brush['text']) =>
  memo(
    (unit: number) =>
      memo(
        (bet: number) => memo((amount: number) => text.money(toMoney(amount, bet, unit)), AMOUNTS_KEPT),
        BETS_KEPT,
      ),
    BETS_KEPT,
  ),
);

/** An amount of the round on screen, as money. */
export function moneyText({ text, viewBet, unit }: Brush, amount: number, bet = viewBet): string {
  return writtenIn(text)(unit)(bet)(Math.round(amount));
}
