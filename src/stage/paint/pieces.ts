import type { Texture } from 'pixi.js';
import type { Act, Pose as PoseName, Trimming } from '../../engine/config/motion-schema.ts';
import type { Cell } from '../../engine/events.ts';
import { cellStyle, stageNeeds, symbolStyle } from '../../mechanic/client/registry.ts';
import { PLAIN } from '../../mechanic/client/styles.ts';
import { POSES, type Pose } from '../acts/poses.ts';
import { type Actor, TRIMMINGS } from '../acts/trimmings.ts';
import { noise, within } from '../effects/curves.ts';
import { tintFor } from '../effects/sparks.ts';
import { locate } from '../layout.ts';
import type { Piece, Playing, Scene } from '../scene.ts';
import { type Brush, stamp } from './brush.ts';
import { blend, WHITE } from './colors.ts';

const DIMMED = 0x766880;
/** Milliseconds: how often a high symbol glints at rest, and for how long. */
const GLINT = { every: 2300, length: 1000 };

const isPose = (name: Act[number]): name is PoseName => name in POSES;
const isTrimming = (name: Act[number]): name is Trimming => name in TRIMMINGS;

function actOf({ artwork, config }: Brush, id: string, when: 'win' | 'land'): Act {
  return artwork.theme.symbols?.[id]?.[when] ?? symbolStyle(config, id).acts[when];
}

/** Passing on a spinning reel, a symbol that carries a value has none yet. */
function pictureValue({ config }: Brush, cell: Cell): number | undefined {
  return symbolStyle(config, cell.symbol).isValued ? (cellStyle(config, cell)?.step?.(cell) ?? 0) : undefined;
}

export function textureOf(brush: Brush, cell: Cell): Texture {
  return (
    cellStyle(brush.config, cell)?.picture?.(brush, cell) ??
    brush.pictures.symbol(cell.symbol, pictureValue(brush, cell))
  );
}

/** Cuts off what `paint` draws on a layer above and below the board. */
export function clipToBoard({ layout: { board } }: Brush, layer: Brush['back'], paint: () => void): void {
  layer.clip({ top: board.y - board.h / 2, bottom: board.y + board.h / 2 }, paint);
}

/** A cell that is passing on a spinning reel. */
export function paintBlurred(brush: Brush, cell: Cell, col: number, row: number, alpha = 1, dim = 0): void {
  if (!cell.symbol) return;
  const { x, y } = locate(brush.layout, { col, row });
  const size = brush.layout.symbolSize;
  const texture = brush.pictures.symbol(cell.symbol, pictureValue(brush, cell), true);
  brush.back.draw(texture, x, y, size, (size * texture.height) / texture.width, {
    alpha,
    tint: blend(WHITE, DIMMED, dim),
  });
}

function progressOf({ time }: Brush, { at, length }: Playing): number {
  return (time - at) / length;
}

function isOn(brush: Brush, playing: Playing): boolean {
  return !brush.calm && brush.time >= playing.at && brush.time < playing.at + playing.length;
}

function isMoving(brush: Brush, { acts }: Piece): boolean {
  for (const playing of acts) if (isOn(brush, playing)) return true;
  return false;
}

/** Whether a piece is in one of its own acts just now. */
export function isActing(brush: Brush, { acts, cell }: Piece): boolean {
  return acts.some(
    (each) =>
      typeof each.act === 'string' && isOn(brush, each) && actOf(brush, cell.symbol, each.act).length > 0,
  );
}

/** A piece with its acts, its light and any value. An effect can use it for one that is not in the scene. */
export function paintPiece(brush: Brush, piece: Piece, hushed = 0): void {
  const { back, light, layout, pictures, time } = brush;
  const { cell, alpha, scale, glow, flash } = piece;
  if (alpha <= 0 || !cell.symbol || time < piece.from || time >= piece.until) return;
  const style = cellStyle(brush.config, cell);
  // Most symbols, in most frames, are just their pictures.
  if (glow + flash === 0 && !style && scale === 1 && !isMoving(brush, piece)) {
    const { x, y } = locate(layout, piece);
    const tint = blend(WHITE, DIMMED, Math.max(piece.dim, hushed));
    back.draw(textureOf(brush, cell), x, y, layout.symbolSize, layout.symbolSize, { alpha, tint });
    return;
  }
  const pose: Pose = { x: 0, y: 0, rows: 0, wide: scale * piece.turn, tall: scale, turn: 0 };
  const trimmings: [Trimming, number][] = [];
  let texture = textureOf(brush, cell);
  for (const playing of piece.acts) {
    if (!isOn(brush, playing)) continue;
    const { act } = playing;
    const progress = progressOf(brush, playing);
    if (typeof act === 'function') act(pose, progress);
    else {
      for (const name of actOf(brush, cell.symbol, act)) {
        if (isPose(name)) POSES[name](pose, progress);
        if (isTrimming(name)) trimmings.push([name, progress]);
      }
      const isChanged = act === 'win' && progress > 0.14 && progress < 0.9 && !style?.picture;
      if (isChanged) texture = pictures.winning(cell.symbol) ?? texture;
    }
  }

  const size = layout.symbolSize;
  const at = locate(layout, piece);
  at.x += pose.x * size;
  at.y += pose.y * size + pose.rows * layout.cell.h;
  const [w, h, rotation] = [size * pose.wide, size * pose.tall, pose.turn];
  if (glow > 0 || trimmings.length > 0) {
    const tint = tintFor(brush, cell);
    if (!stageNeeds(brush.config).outlinedWins || style?.isFramed) {
      const { x, y } = locate(layout, piece);
      back.draw(pictures.shape('box'), x, y, layout.cell.w * 1.2, layout.cell.h * 1.2, {
        tint,
        alpha: glow * alpha,
      });
      stamp(brush, back, 'glow', at, size * 1.5, { tint, alpha: glow * alpha * 0.85 });
    }
    const actor: Actor = {
      x: at.x,
      y: at.y,
      w,
      h,
      rotation,
      texture,
      size,
      tint,
      seed: piece.col * 16 + piece.row,
    };
    for (const [name, progress] of trimmings) TRIMMINGS[name](brush, actor, progress);
  }
  const tint = blend(WHITE, DIMMED, Math.max(piece.dim, hushed));
  back.draw(texture, at.x, at.y, w, h, { alpha, tint, rotation });
  light.draw(texture, at.x, at.y, w, h, { alpha: flash * alpha, rotation });

  const lettering = { scale: pose.tall, tint, alpha: alpha * Math.min(1, pose.wide / pose.tall + 0.2) ** 4 };
  style?.print(brush, piece, at, lettering);
}

/** Pieces that act or swell come last, over their neighbours and the frame. */
export function paintPieces(brush: Brush, { pieces, hush, focus }: Scene): void {
  const loud: Piece[] = [];
  const paint = (piece: Piece): void =>
    paintPiece(brush, piece, piece.hopeful ? 0 : hush * (1 - (focus[piece.col]?.light ?? 0)));
  clipToBoard(brush, brush.back, () => {
    for (const column of pieces) {
      for (const piece of column) {
        if (piece.scale > 1 || (isMoving(brush, piece) && isActing(brush, piece))) loud.push(piece);
        else paint(piece);
      }
    }
  });
  loud.forEach(paint);
}

/** Now and then, light crosses one of the best symbols on a board that shows no win. */
export function paintGlint(brush: Brush, { pieces, shade }: Scene): void {
  const { ambience, config, layout } = brush;
  const turn = Math.floor(ambience.time / GLINT.every);
  const progress = within(ambience.time % GLINT.every, GLINT.every - GLINT.length, GLINT.every);
  if (!ambience.alive || shade > 0 || progress === 0) return;
  const high = config.symbols.filter(
    ({ id }, rank) => rank < config.symbols.length * 0.45 || symbolStyle(config, id) !== PLAIN,
  );
  const choices = pieces.flat().filter(({ cell }) => high.some(({ id }) => id === cell.symbol));
  const piece = choices[Math.floor(noise(turn, 0) * choices.length)];
  if (!piece) return;
  const size = layout.symbolSize;
  const at = locate(layout, piece);
  TRIMMINGS.shine(
    brush,
    {
      ...at,
      w: size,
      h: size,
      size,
      rotation: 0,
      texture: textureOf(brush, piece.cell),
      tint: WHITE,
      seed: turn,
    },
    progress,
  );
  const glint = Math.sin(Math.PI * within(progress, 0.1, 0.8));
  stamp(brush, brush.light, 'sparkle', { x: at.x - size * 0.2, y: at.y - size * 0.24 }, size * 0.6 * glint, {
    rotation: progress,
  });
}
