import { artworkOf } from '../../src/skin/artwork.ts';
import { layoutOf, shapeOf } from '../../src/stage/layout.ts';
import { newLayers } from '../../src/stage/paint/layer.ts';
import { paintShot } from '../../src/stage/paint/paint-shot.ts';
import { costOf } from '../../src/store/state.ts';
import { foldViews, openingView } from '../../src/store/view.ts';
import { en } from '../../src/text/en.ts';
import { numbers } from '../../src/text/numbers.ts';

export const DESKTOP = { width: 1200, height: 675, resolution: 1, area: { x: 600, y: 310, w: 1200, h: 620 } };
export const PHONE = { width: 375, height: 667, resolution: 1, area: { x: 187.5, y: 240, w: 375, h: 480 } };
const STILL = { time: 0, alive: false };
const texture = (...name) => ({
  name: name.join(' '),
  width: 10,
  height: 10,
  frame: { width: 10, height: 10 },
});

export function showingOf(config, round) {
  return {
    round,
    views: foldViews(openingView(config), round.events, { config, cost: costOf(config, round.mode) }),
  };
}

/** Paints with no canvas. Returns the frame's layers and camera, and each number that it prints, with its box. */
export function painter(game, viewport = DESKTOP, words = en) {
  const artwork = artworkOf({ id: game.id, theme: game.theme, art: [] });
  const text = { ...words, ...numbers('en', 'XXX') };
  const pictures = {
    ...Object.fromEntries(['part', 'shape', 'symbol', 'art', 'ambient'].map((name) => [name, texture])),
    background: (feature) => texture('background', feature),
    largePicture: texture,
    winning() {},
    shards: (id) => [texture('shard', id)],
    frame: () => Array.from({ length: 9 }, (_, part) => texture('frame', part)),
    plaque: () => [0, 1, 2].map((part) => texture('plaque', part)),
  };
  return (shot, time = 0, ambience = STILL) => {
    const { config } = shot.scene;
    let prints = 0;
    const glyphs = {
      figures(figures) {
        const print = { figures, number: prints++ };
        const glyph = (part, character) => ({
          ...texture(part, character),
          frame: { width: 6, height: 7 },
          print: part !== 'outline' && print,
        });
        return { size: 10, advances: { get: () => 0.55 }, glyph };
      },
      words: (phrase) => ({ texture: { ...texture(phrase), width: phrase.length * 7, phrase }, size: 10 }),
    };
    shot.advanceTo(time);
    const layers = newLayers();
    const camera = { veil: 0, x: 0, y: 0 };
    const layout = layoutOf(viewport, shapeOf(config), shot.scene.rows);
    const bets = { viewBet: 1e6, nextBet: 1e6, unit: shot.scene.view.unit };
    const reducedMotion = shot.context.reducedMotion;
    paintShot(
      {
        ...layers,
        ...bets,
        camera,
        pictures,
        glyphs,
        viewport,
        layout,
        artwork,
        config,
        text,
        time,
        ambience,
        reducedMotion,
      },
      shot,
    );
    const marks = Object.entries(layers).flatMap(([depth, layer]) =>
      layer.marks.map((mark) => Object.assign(mark, { depth })),
    );
    return { marks, camera, layout, numbers: numbersIn(marks) };
  };
}

function numbersIn(marks) {
  const found = new Map();
  for (const { texture: glyph, x, y, w, h, alpha, depth } of marks) {
    if (!glyph.print) continue;
    const left = found.get(glyph.print)?.left ?? x - w / 2;
    found.set(glyph.print, {
      text: glyph.print.figures,
      left,
      right: x + w / 2,
      top: y - h / 2,
      bottom: y + h / 2,
      alpha,
      depth,
    });
  }
  return [...found.values()];
}

/** A picture as the sorted list of what would be drawn. */
export function easel(game) {
  const paint = painter(game);
  return (...moment) =>
    paint(...moment)
      .marks.map(({ depth, texture: { name }, x, y, w, h, alpha, tint, rotation }) =>
        [depth, name, ...[rotation, x, y, w, h, alpha].map((value) => value.toFixed(2)), tint].join(' '),
      )
      .sort();
}
