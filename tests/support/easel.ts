import { painterOf } from '../../src/conformance/easel.ts';
import { costOf } from '../../src/store/state.ts';
import { foldViews, openingView } from '../../src/store/view.ts';

export { DESKTOP, easel } from '../../src/conformance/easel.ts';
export const PHONE = { width: 375, height: 667, resolution: 1, area: { x: 187.5, y: 240, w: 375, h: 480 } };

export function showingOf(config, round) {
  return {
    round,
    views: foldViews(openingView(config), round.events, { config, cost: costOf(config, round.mode) }),
  };
}

/** Paints with no canvas. Returns the frame's layers and camera, and each number that it prints, with its box. */
export function painter(...setup) {
  const paint = painterOf(...setup);
  return (...moment) => {
    const frame = paint(...moment);
    return { ...frame, numbers: numbersIn(frame.marks) };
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
