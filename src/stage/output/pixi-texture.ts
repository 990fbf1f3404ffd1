import { Texture } from 'pixi.js';
import type { Texture as Painted } from '../paint/materials.ts';

/** Painters know only a texture's size. On the page, each one that a brush hands out is PixiJS's. */
export function pixiTexture(texture: Painted | undefined): Texture {
  return texture instanceof Texture ? texture : Texture.EMPTY;
}
