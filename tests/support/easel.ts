import { publicConfig } from '../../src/engine/index.ts';
import { artworkOf } from '../../src/skin/artwork.ts';
import { layoutOf, shapeOf } from '../../src/stage/layout.ts';
import { paintShot } from '../../src/stage/paint/paint-shot.ts';
import { en } from '../../src/text/en.ts';
import { numbers } from '../../src/text/numbers.ts';

const viewport = { width: 1200, height: 675, resolution: 1, area: { x: 600, y: 310, w: 1200, h: 620 } };
const texture = (...name) => ({ name: name.join(' '), width: 10, height: 10 });

/** Paints with no canvas: a picture is the list of what would be drawn. */
export function easel(game) {
  const config = publicConfig(game);
  const artwork = artworkOf({ id: game.id, theme: game.theme, art: [] });
  const text = { ...en, ...numbers('en', 'XXX') };
  const pictures = {
    background: (feature) => texture('background', feature),
    part: texture,
    shape: texture,
    symbol: texture,
    coin: texture,
    tier: texture,
    cut: (name, _xs, _ys, col, row) => texture(name, col, row),
  };
  const type = {
    figures: () => ({ size: 10, advances: { get: () => 0.5 }, glyph: texture }),
    words: (words) => ({ texture: texture(words), size: 10 }),
  };
  return (shot, time = 0) => {
    const marks = [];
    const layer = (depth) => ({
      clip: (_top, _bottom, paint) => paint(),
      draw({ name }, x, y, w, h, { alpha = 1, tint } = {}) {
        const box = [x, y, w, h, alpha].map((value) => value.toFixed(2));
        if (!(alpha < 0.004) && w !== 0) marks.push([depth, name, ...box, tint].join(' '));
      },
    });
    shot.advanceTo(time);
    const layout = layoutOf(viewport, shapeOf(config), shot.scene.rows);
    const layers = { back: layer('back'), light: layer('light'), front: layer('front') };
    paintShot(
      {
        ...layers,
        pictures,
        type,
        viewport,
        layout,
        artwork,
        config,
        text,
        viewBet: 1e6,
        nextBet: 1e6,
        calm: shot.setting.calm,
      },
      shot,
    );
    return marks.sort();
  };
}
