import type { Texture } from 'pixi.js';
import { WHITE } from './colors.ts';

export interface Ink {
  alpha?: number | undefined;
  tint?: number | undefined;
  rotation?: number | undefined;
  /** Added to what is under it. */
  light?: boolean | undefined;
}

/** One texture on screen, by its centre. It shows the part from `left` to `right` and `top` to `bottom`, as fractions. */
export interface Mark {
  texture: Texture;
  x: number;
  y: number;
  w: number;
  h: number;
  left: number;
  right: number;
  top: number;
  bottom: number;
  alpha: number;
  tint: number;
  rotation: number;
  light: boolean;
}

export type Edges = Partial<Pick<Mark, 'left' | 'right' | 'top' | 'bottom'>>;

function blankMark(texture: Texture): Mark {
  return {
    texture,
    x: 0,
    y: 0,
    w: 0,
    h: 0,
    left: 0,
    right: 1,
    top: 0,
    bottom: 1,
    alpha: 1,
    tint: 0,
    rotation: 0,
    light: false,
  };
}

const NO_INK: Ink = {};
const OPEN = { left: -Infinity, right: Infinity, top: -Infinity, bottom: Infinity };

/**
 * What one frame draws at one depth, in order. Nothing outlives a frame, so a picture cannot depend on what was
 * shown before it. The marks are used again, so that a frame leaves little garbage.
 */
export class Layer {
  readonly marks: Mark[] = [];
  count = 0;
  private readonly light: boolean;
  private edges = OPEN;

  constructor(light = false) {
    this.light = light;
  }

  /** Cuts off what `paint` draws beyond these edges, unless it is rotated. This costs no draw call, as a mask would. */
  clip(
    { left = -Infinity, right = Infinity, top = -Infinity, bottom = Infinity }: Edges,
    paint: () => void,
  ): void {
    const outer = this.edges;
    this.edges = {
      left: Math.max(left, outer.left),
      right: Math.min(right, outer.right),
      top: Math.max(top, outer.top),
      bottom: Math.min(bottom, outer.bottom),
    };
    paint();
    this.edges = outer;
  }

  /** Draws a texture by its centre. */
  draw(texture: Texture, x: number, y: number, w: number, h: number, ink = NO_INK): void {
    const { alpha = 1, tint = WHITE, rotation = 0, light = this.light } = ink;
    if (alpha < 0.004) return;
    const edges = rotation === 0 ? this.edges : OPEN;
    const left = Math.max(edges.left, x - w / 2);
    const right = Math.min(edges.right, x + w / 2);
    const top = Math.max(edges.top, y - h / 2);
    const bottom = Math.min(edges.bottom, y + h / 2);
    if (!(right > left && bottom > top)) return;

    const mark = this.marks[this.count] ?? blankMark(texture);
    this.marks[this.count++] = mark;
    mark.texture = texture;
    mark.x = (left + right) / 2;
    mark.y = (top + bottom) / 2;
    mark.w = right - left;
    mark.h = bottom - top;
    mark.left = (left - x) / w + 0.5;
    mark.right = (right - x) / w + 0.5;
    mark.top = (top - y) / h + 0.5;
    mark.bottom = (bottom - y) / h + 0.5;
    mark.alpha = Math.min(1, alpha);
    mark.tint = tint;
    mark.rotation = rotation;
    mark.light = light;
  }

  clear(): void {
    this.count = 0;
    this.edges = OPEN;
  }
}

/** From back to front. Each is one draw call, and those that cover the most pixels use the fewest textures. */
export function newLayers(): Record<'sky' | 'cabinet' | 'back' | 'meters' | 'light' | 'front', Layer> {
  return {
    sky: new Layer(),
    cabinet: new Layer(),
    back: new Layer(),
    meters: new Layer(),
    light: new Layer(true),
    front: new Layer(),
  };
}

export type Layers = ReturnType<typeof newLayers>;

/** What is done to a whole frame. */
export interface Lens {
  /** How dark all is behind the front layer, from 0 to 1. It is a tint, so it costs no pixel. */
  veil: number;
  /** The shake, in pixels. */
  x: number;
  y: number;
}
