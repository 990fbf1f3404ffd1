import type { Cell } from '../../engine/events.ts';
import { valuedSymbols } from '../../store/symbols.ts';
import { locate } from '../layout.ts';
import type { Piece, Scene } from '../scene.ts';
import { type Brush, stamp, tintOf } from './brush.ts';
import { coinTexture, coinTint, printOnCoin } from './coins.ts';
import { printNumber } from './lettering.ts';

const DIMMED = 0.35;

/** Passing on a spinning reel, a symbol that carries a value has none yet. */
function pictureValue({ config }: Brush, cell: Cell): number | undefined {
  return valuedSymbols(config).includes(cell.symbol) ? (cell.factor ?? 0) : undefined;
}

export function clipToBoard({ back, layout: { board } }: Brush, paint: () => void): void {
  back.clip(board.y - board.h / 2, board.y + board.h / 2, paint);
}

export function paintBlurred(brush: Brush, cell: Cell, col: number, row: number, alpha = 1): void {
  const { x, y } = locate(brush.layout, { col, row });
  const size = brush.layout.symbolSize;
  const texture = brush.pictures.symbol(cell.symbol, pictureValue(brush, cell), true);
  brush.back.draw(texture, x, y, size, (size * texture.height) / texture.width, { alpha });
}

export function paintPiece(brush: Brush, piece: Piece): void {
  const { back, light, layout, pictures } = brush;
  const { cell, scale, squash, glow, flash } = piece;
  const alpha = piece.alpha * (1 - (1 - DIMMED) * piece.dim);
  if (alpha <= 0) return;
  const size = layout.symbolSize;
  const [w, h] = [size * scale * piece.turn * (1 + squash * 0.1), size * scale * (1 - squash * 0.14)];
  const at = locate(layout, piece);
  at.y += size * squash * 0.06;
  const texture = cell.coin
    ? coinTexture(brush, cell.symbol, cell.coin)
    : pictures.symbol(cell.symbol, pictureValue(brush, cell));
  if (glow > 0) {
    const tint = coinTint(brush.config, cell.coin) ?? tintOf(brush.artwork.color(cell.symbol));
    stamp(brush, back, 'glow', at, size * 1.75, { tint, alpha: glow * alpha * 0.9 });
  }
  back.draw(texture, at.x, at.y, w, h, { alpha });
  light.draw(texture, at.x, at.y, w, h, { alpha: flash * alpha });
  if (cell.coin) printOnCoin(brush, cell.coin, piece.value, at, scale, alpha * piece.turn ** 4);
  if (cell.factor !== undefined) {
    const below = pictureValue(brush, cell) === undefined ? size * 0.3 : 0;
    printNumber(
      brush,
      back,
      `×${cell.factor}`,
      { x: at.x, y: at.y + below },
      {
        size: size * 0.36,
        scale,
        width: size * 0.8,
        face: 'plain',
        alpha,
      },
    );
  }
}

/** Swollen pieces come last, over their neighbours and the frame. */
export function paintPieces(brush: Brush, { pieces }: Scene): void {
  clipToBoard(brush, () => {
    for (const column of pieces) for (const piece of column) if (piece.scale <= 1) paintPiece(brush, piece);
  });
  for (const column of pieces) for (const piece of column) if (piece.scale > 1) paintPiece(brush, piece);
}
