import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, Container, type Renderer, Ticker } from 'pixi.js';
import type { Artwork } from '../skin/artwork.ts';
import type { Cue } from '../store/cues.ts';
import type { GameStore } from '../store/game-store.ts';
import type { Text } from '../text/text.ts';
import type { Clock } from './clock.ts';
import { Director } from './director.ts';
import { layoutOf, shapeOf, type Viewport } from './layout.ts';
import { Layer } from './paint/layer.ts';
import { paintShot } from './paint/paint-shot.ts';
import type { Shot } from './shot.ts';
import { loadImages } from './textures/images.ts';
import { Pictures } from './textures/pictures.ts';
import { TypeCase } from './textures/type-case.ts';

export interface StageOptions {
  canvas: HTMLCanvasElement;
  /** An element over the canvas that marks what the controls leave free. */
  area: HTMLElement;
  store: GameStore;
  artwork: Artwork;
  text: Text;
  clock: Clock;
  isCalm(): boolean;
  onCue(cue: Cue): void;
  onProgress(fraction: number): void;
}

/** More than a 4K screen's worth of pixels costs frames and shows nothing more. */
const MAX_PIXELS = 3840 * 2160;

/** The longest side of a drawing buffer or texture. A browser would shrink a larger one in silence. */
function longestSide(renderer: Renderer): number {
  if (!('gl' in renderer)) return 8192;
  const { gl } = renderer;
  const limits = [gl.MAX_TEXTURE_SIZE, gl.MAX_RENDERBUFFER_SIZE].map((name) => gl.getParameter(name));
  return Math.min(...limits, ...gl.getParameter(gl.MAX_VIEWPORT_DIMS));
}

function measure({ canvas, area }: StageOptions, longest: number): Viewport {
  const screen = canvas.getBoundingClientRect();
  const free = area.getBoundingClientRect();
  const [width, height] = [Math.max(1, screen.width), Math.max(1, screen.height)];
  return {
    width,
    height,
    resolution: Math.min(
      devicePixelRatio,
      3,
      Math.sqrt(MAX_PIXELS / (width * height)),
      longest / Math.max(width, height),
    ),
    area: {
      x: free.x - screen.x + free.width / 2,
      y: free.y - screen.y + free.height / 2,
      w: Math.max(40, free.width),
      h: Math.max(40, free.height),
    },
  };
}

/** Loads a game's art, draws its first frame, and from then on follows the store. */
export async function openStage(options: StageOptions): Promise<Director> {
  const { canvas, area, store, artwork, text, clock, isCalm, onCue } = options;
  const { config } = store.getState();
  const { fontWeight, fontFamily, panel } = artwork.palette;
  const [renderer, images] = await Promise.all([
    autoDetectRenderer({
      canvas,
      preference: ['webgl', 'canvas'],
      background: panel,
      skipExtensionImports: true,
      gcActive: false,
    }),
    loadImages(artwork, config, options.onProgress),
    document.fonts.load(`${fontWeight} 16px ${fontFamily}`),
  ]);
  // The renderer starts a ticker for housekeeping that is switched off above.
  Ticker.system.stop();

  const layers = { back: new Layer('normal'), light: new Layer('add'), front: new Layer('normal') };
  const root = new Container({ children: Object.values(layers).map(({ container }) => container) });
  const pictures = new Pictures(artwork, config, images);
  const type = new TypeCase(artwork.palette);
  const shape = shapeOf(config);
  const longest = longestSide(renderer);
  let viewport = measure(options, longest);

  const refit = (): void => {
    renderer.resize(viewport.width, viewport.height, viewport.resolution);
    pictures.fit(viewport, layoutOf(viewport, shape));
  };
  const paint = (shot: Shot): void => {
    // The studio swaps in other numbers, but never a config that needs other pictures.
    const { viewBet, settings, replay, config } = store.getState();
    const layout = layoutOf(viewport, shape, shot.scene.rows);
    const brush = {
      ...layers,
      pictures,
      type,
      viewport,
      layout,
      artwork,
      config,
      text,
      viewBet,
      nextBet: replay ? viewBet : settings.bet,
      calm: shot.setting.calm,
    };
    try {
      paintShot(brush, shot);
    } finally {
      for (const layer of Object.values(layers)) layer.finish();
    }
    renderer.render(root);
  };

  const director = new Director({ store, clock, isCalm, paint, onCue });
  const observer = new ResizeObserver(() => {
    const measured = measure(options, longest);
    if (JSON.stringify(measured) === JSON.stringify(viewport)) return;
    viewport = measured;
    refit();
    director.show();
  });
  observer.observe(canvas);
  observer.observe(area);
  canvas.addEventListener('webglcontextrestored', () => director.wake());
  refit();
  director.show();
  return director;
}
