import type { Game } from '../engine/game.ts';
import { MONEY_UNIT } from '../engine/money.ts';
import { artworkOf } from '../skin/artwork.ts';
import { layoutOf, shapeOf, type Viewport } from '../stage/layout.ts';
import { layoutWith } from '../stage/locate.ts';
import type { Ambience } from '../stage/paint/brush.ts';
import { newLayers } from '../stage/paint/layer.ts';
import type { GlyphSource, PictureSource, Texture } from '../stage/paint/materials.ts';
import { paintShot } from '../stage/paint/paint-shot.ts';
import type { Shot } from '../stage/shot.ts';
import { en, type Words } from '../text/en.ts';
import { numbers } from '../text/numbers.ts';

// Paints frames with no canvas. A texture here is only a name and a size.

export const DESKTOP: Viewport = {
  width: 1200,
  height: 675,
  resolution: 1,
  area: { x: 600, y: 310, w: 1200, h: 620 },
};
const STILL: Ambience = { time: 0, alive: false };

const names = new WeakMap<Texture, string>();

function texture(...parts: unknown[]): Texture & { name: string } {
  const made = { name: parts.join(' '), width: 10, height: 10, frame: { width: 10, height: 10 } };
  names.set(made, made.name);
  return made;
}

const PICTURES: PictureSource = {
  hasOpaqueReels: false,
  part: texture,
  shape: texture,
  symbol: texture,
  art: texture,
  ambient: texture,
  largePicture: texture,
  background: (feature) => texture('background', feature),
  winning: () => undefined,
  shards: (id) => [texture('shard', id)],
  frame: () => Array.from({ length: 9 }, (_, part) => texture('frame', part)),
  plaque: () => [0, 1, 2].map((part) => texture('plaque', part)),
};

/** Each glyph's `print` is the number that it belongs to, and the texture of a phrase has its `phrase`. */
const GLYPHS: GlyphSource = {
  figures(figures) {
    const print = { figures };
    return {
      size: 10,
      advances: { get: () => 0.55 },
      glyph: (part, character) =>
        Object.assign(texture(part, character), {
          frame: { width: 6, height: 7 },
          print: part !== 'outline' && print,
        }),
    };
  },
  words: (phrase) => ({
    texture: Object.assign(texture(phrase), { width: phrase.length * 7, phrase }),
    size: 10,
  }),
};

/** Makes a function that advances a shot to a time, and returns the marks, camera and layout of that frame. */
export function painterOf({ id, theme }: Game, viewport = DESKTOP, words: Words = en) {
  const artwork = artworkOf({ id, theme, art: [] });
  const text = { ...words, ...numbers('en', 'XXX') };
  const materials = { artwork, text, viewport, pictures: PICTURES, viewBet: MONEY_UNIT, nextBet: MONEY_UNIT };
  return (shot: Shot, time = 0, ambience = STILL) => {
    const { config, reducedMotion = false } = shot.context;
    shot.advanceTo(time);
    const layers = newLayers();
    const camera = { veil: 0, x: 0, y: 0 };
    const layout = layoutWith(layoutOf(viewport, shapeOf(config), shot.scene.rows), shot.scene.heights);
    const moment = { camera, layout, config, unit: shot.scene.view.unit, time, ambience, reducedMotion };
    paintShot({ ...materials, ...layers, ...moment, glyphs: GLYPHS }, shot);
    const marks = Object.entries(layers).flatMap(([depth, layer]) =>
      layer.marks.map((mark) => ({ ...mark, depth })),
    );
    return { marks, camera, layout };
  };
}

/** As `painterOf`, but a frame is the sorted list of what would be drawn, which can be compared with another. */
export function easel(
  game: Game,
  words: Words = en,
): (shot: Shot, time?: number, ambience?: Ambience) => string[] {
  const paint = painterOf(game, DESKTOP, words);
  return (...moment) =>
    paint(...moment)
      .marks.map(({ depth, texture: drawn, x, y, w, h, alpha, tint, rotation }) =>
        [
          depth,
          names.get(drawn),
          ...[rotation, x, y, w, h, alpha].map((value) => Math.round(value * 100) / 100),
          tint,
        ].join(' '),
      )
      .sort();
}
