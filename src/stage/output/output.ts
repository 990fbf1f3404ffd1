import type { Renderer } from 'pixi.js';
import type { Viewport } from '../layout.ts';
import type { Camera, Layers } from '../paint/layer.ts';
import { quadOutput } from './quads.ts';

export interface Output {
  /** Puts a painted frame on the screen. */
  show(layers: Layers, camera: Camera, viewport: Viewport): void;
  /** Does as much of that as leaves the screen alone. */
  rehearse?: Output['show'];
}

export async function outputFor(renderer: Renderer): Promise<Output> {
  return 'gl' in renderer ? quadOutput(renderer) : (await import('./sprites.ts')).spriteOutput(renderer);
}
