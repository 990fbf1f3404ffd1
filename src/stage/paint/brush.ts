import type { PublicConfig } from '../../engine/public-config.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Text } from '../../text/text.ts';
import type { Layout, Point, Viewport } from '../layout.ts';
import type { Pictures } from '../textures/pictures.ts';
import type { ShapeName } from '../textures/shapes.ts';
import type { TypeCase } from '../textures/type-case.ts';
import type { Ink, Layer, Layers, Lens } from './layer.ts';

/** The clock of the scenery, which is no part of any round. */
export interface Ambience {
  /** Milliseconds. */
  time: number;
  /** Whether it is running, or has been sought. Otherwise nothing brief, such as lightning, is left standing. */
  alive: boolean;
}

/** What one frame is painted with. */
export interface Brush extends Layers {
  lens: Lens;
  pictures: Pictures;
  type: TypeCase;
  viewport: Viewport;
  layout: Layout;
  artwork: Artwork;
  config: PublicConfig;
  text: Text;
  /** The bet of the round on screen, and the bet that the next spin would be. */
  viewBet: number;
  nextBet: number;
  /** Milliseconds into the shot. */
  time: number;
  ambience: Ambience;
  /** Reduced motion. */
  calm: boolean;
}

export function stamp(
  brush: Brush,
  layer: Layer,
  shape: ShapeName,
  { x, y }: Point,
  size: number,
  ink: Ink,
): void {
  layer.draw(brush.pictures.shape(shape), x, y, size, size, ink);
}

export function stroke(
  brush: Brush,
  layer: Layer,
  shape: 'beam' | 'bar',
  [from, to]: readonly [Point, Point],
  width: number,
  ink: Ink,
): void {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const rotated = { ...ink, rotation: Math.atan2(dy, dx) };
  layer.draw(
    brush.pictures.shape(shape),
    from.x + dx / 2,
    from.y + dy / 2,
    Math.hypot(dx, dy),
    width,
    rotated,
  );
}

export function between(from: Point, to: Point, progress: number): Point {
  return { x: from.x + (to.x - from.x) * progress, y: from.y + (to.y - from.y) * progress };
}
