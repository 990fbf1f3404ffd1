import type { Renderer } from 'pixi.js';
import type { Viewport } from '../layout.ts';
import type { Camera, Layers } from '../paint/layer.ts';
import { quadOutput } from './quads.ts';

/** Puts a painted frame on the screen. */
export type Output = (layers: Layers, camera: Camera, viewport: Viewport) => void;

export async function outputFor(renderer: Renderer): Promise<Output> {
  return 'gl' in renderer ? quadOutput(renderer) : (await import('./sprites.ts')).spriteOutput(renderer);
}
