import {
  type Box,
  type Brush,
  blend,
  type Point,
  paintPlate,
  printNumber,
  printWords,
  stamp,
  type Texture,
  tintOf,
  WHITE,
} from '../../../mechanic/client.ts';
import { COVER, PAGE } from '../art.ts';

/** One side of a leaf. */
export interface Side {
  isCover?: boolean;
  symbol?: string | undefined;
}

/** A leaf lies on the right at `turn` 0, with its front up, and on the left at 1. */
export interface Leaf {
  front: Side;
  back: Side;
  turn: number;
}

/** `x` is the spine's, and `w` the width of one half. */
export type Book = Box & { alpha: number };

/** A page, as a share of its cover. */
const PAGE_SIZE = { w: 0.94, h: 0.92 };
/** A turning leaf is drawn in upright strips, which are taller the nearer they are. */
const STRIPS = 12;
const NEARER = 0.2;

/** Where the middle of a page is. `side` is -1 for the left and 1 for the right. */
export function pageCentre({ x, y, w }: Book, side: number): Point {
  return { x: x + (side * w * PAGE_SIZE.w) / 2, y };
}

/** The size of a symbol on a page. */
export function symbolSize({ w }: Book): number {
  return w * 0.72;
}

function paintLeaf(brush: Brush, book: Book, { front, back, turn }: Leaf): void {
  const { front: layer, pictures } = brush;
  const reach = Math.cos(Math.PI * turn);
  const lift = Math.sin(Math.PI * turn);
  const { isCover, symbol } = reach > 0 ? front : back;
  const w = book.w * (isCover ? 1 : PAGE_SIZE.w) * reach;
  const h = book.h * (isCover ? 1 : PAGE_SIZE.h);
  const ink = { alpha: book.alpha, tint: blend(WHITE, 0x8a7050, lift * 0.55) };
  const strips = turn > 0 && turn < 1 ? STRIPS : 1;
  const size = symbolSize(book);
  for (let strip = 0; strip < strips; strip++) {
    const edges = [strip, strip + 1].map((edge) => book.x + (w * edge) / strips);
    const near = 1 + (NEARER * lift * (strip + 0.5)) / strips;
    const draw = (texture: Texture, wide: number, tall: number): void =>
      layer.draw(texture, book.x + w / 2, book.y, Math.abs(wide), tall * near, ink);
    layer.clip({ left: Math.min(...edges), right: Math.max(...edges) }, () => {
      draw(pictures.art((isCover ? COVER : PAGE).name), w, h);
      if (symbol) draw(pictures.symbol(symbol, undefined), size * reach, size);
    });
  }
}

/** The leaves are in their order, from the front cover. Only those that can be seen are painted. */
export function paintBook(brush: Brush, book: Book, leaves: readonly Leaf[]): void {
  const { front, pictures } = brush;
  const [cover, ...pages] = leaves;
  const isOpen = cover?.turn === 1;
  paintLeaf(brush, book, { front: { isCover: true }, back: {}, turn: 0 });
  if (isOpen) paintLeaf(brush, book, cover);
  const lying = [pages.findLast(({ turn }) => turn === 1), pages.find(({ turn }) => turn === 0)];
  for (const leaf of lying) if (leaf) paintLeaf(brush, book, leaf);
  if (lying[0]) {
    const shadow = { tint: 0x3a2208, alpha: book.alpha * 0.8, rotation: Math.PI / 2 };
    front.draw(pictures.shape('beam'), book.x, book.y, book.h * PAGE_SIZE.h, book.w * 0.3, shadow);
  }
  const turning = leaves.filter(({ turn }) => turn > 0 && turn < 1);
  for (const leaf of turning.toSorted((a, b) => Math.abs(b.turn - 0.5) - Math.abs(a.turn - 0.5)))
    paintLeaf(brush, book, leaf);
  if (cover?.turn === 0) paintLeaf(brush, book, cover);
}

/** Lists readings down the left page, each beside a small picture of the symbol with its count. */
export function paintPays(
  brush: Brush,
  book: Book,
  symbol: string,
  rows: readonly [count: string, reading: string][],
): void {
  const { front, pictures } = brush;
  const { x, y } = pageCentre(book, -1);
  const { w, alpha } = book;
  const pitch = Math.min(book.h * 0.19, (book.h * 0.7) / rows.length);
  const size = Math.min(pitch * 0.62, w * 0.14);
  rows.forEach(([count, reading], row) => {
    const level = y + pitch * (row - (rows.length - 1) / 2);
    printNumber(brush, front, `${count}×`, { x: x - w * 0.28, y: level }, { size, face: 'plain', alpha });
    front.draw(pictures.symbol(symbol, undefined), x - w * 0.12, level, size * 1.2, size * 1.2, { alpha });
    printNumber(brush, front, reading, { x: x + w * 0.17, y: level }, { size, width: w * 0.38, alpha });
  });
}

/** The title above the book, and a sentence on a plate below it. */
export function paintLettering(
  brush: Brush,
  book: Book,
  title: string,
  note: string,
  noteAlpha: number,
): void {
  const { front, layout, viewport } = brush;
  const { x, w, h } = layout.banner;
  const { y, alpha } = book;
  const heading = { size: h * 0.13, width: w * 0.84, face: 'gold', alpha } as const;
  printWords(brush, front, title, { x, y: y - book.h / 2 - h * 0.1 }, heading);
  const size = h * (layout.portrait ? 0.078 : 0.06);
  const width = Math.min(viewport.width, size * (note.length * 0.5 + 4));
  const plate = { x, y: y + book.h / 2 + size * 1.7, w: width, h: size * 2.4 };
  paintPlate(brush, plate, 1, noteAlpha, front);
  const style = {
    size,
    width: width - size * 2.2,
    face: 'sentence',
    tint: 0xfff0c8,
    alpha: noteAlpha,
  } as const;
  printWords(brush, front, note, plate, style);
}

/** Rays that turn behind the book. */
export function paintRadiance(brush: Brush, at: Point, size: number, alpha: number): void {
  const tint = blend(tintOf(brush.artwork.palette.accent), WHITE, 0.15);
  const rotation = brush.reducedMotion ? 0 : brush.time / 3000;
  stamp(brush, brush.front, 'rays', at, size, { tint, alpha, rotation, light: true });
}
