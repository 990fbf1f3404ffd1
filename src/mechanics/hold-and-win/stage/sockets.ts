import {
  type Brush,
  blend,
  clipToBoard,
  locate,
  type Position,
  printNumber,
  type Scene,
  stamp,
  tintOf,
  WHITE,
} from '../../../mechanic/client.ts';
import { COIN_LOOKS } from '../coin-looks.ts';
import { respinScene } from './scene.ts';

/** A cell's factor is printed in its top right corner, clear of the coin's value. */
export function factorCorner({ col, row }: Position): Position {
  return { col: col + 0.29, row: row - 0.31 };
}

export function paintSockets(brush: Brush, scene: Scene): void {
  const { reelsCovered, pieces, rows, shade } = scene;
  const { cabinet, layout, pictures } = brush;
  if (reelsCovered <= 0) return;
  const texture = pictures.art('socket');
  const ink = { alpha: reelsCovered, tint: blend(WHITE, 0, shade * 0.5) };
  clipToBoard(brush, cabinet, () => {
    for (let col = 0; col < pieces.length; col++) {
      for (let row = respinScene(scene).sockets.shift; row < rows; row++) {
        const { x, y } = locate(layout, { col, row });
        cabinet.draw(texture, x, y, layout.cell.w + 1, layout.cell.h + 1, ink);
      }
    }
  });
}

export function paintFactors(brush: Brush, scene: Scene): void {
  const { back, light, layout, pictures } = brush;
  const size = layout.symbolSize;
  const tint = tintOf(COIN_LOOKS['cell-factor'].color);
  for (const factor of respinScene(scene).factors) {
    const { alpha, scale, value } = factor;
    const centre = locate(layout, factor);
    light.draw(pictures.shape('box'), centre.x, centre.y, layout.cell.w * 1.19, layout.cell.h * 1.19, {
      tint,
      alpha,
    });
    const at = locate(layout, factorCorner(factor));
    back.draw(pictures.art('coins/cell-factor'), at.x, at.y, size * 0.56 * scale, size * 0.56 * scale, {
      alpha,
    });
    stamp(brush, back, 'disc', at, size * 0.36 * scale, { tint: 0x2a0803, alpha });
    printNumber(brush, back, `×${Math.round(value)}`, at, {
      size: size * 0.27,
      width: size * 0.52,
      face: 'plain',
      scale,
      alpha,
    });
  }
}
