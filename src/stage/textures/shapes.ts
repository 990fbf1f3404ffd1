import type { Draw, Tile } from './tile.ts';

// White shapes, tinted as they are drawn. Glows are baked here because a filter costs most of a frame.

type Stops = readonly (readonly [offset: number, alpha: number])[];

function fillWith(context: CanvasRenderingContext2D, gradient: CanvasGradient, stops: Stops): void {
  for (const [offset, alpha] of stops) gradient.addColorStop(offset, `rgb(255 255 255 / ${alpha})`);
  context.fillStyle = gradient;
}

function radial(stops: Stops, outline?: Draw): Draw {
  return (context, size) => {
    const half = size / 2;
    fillWith(context, context.createRadialGradient(half, half, 0, half, half, half), stops);
    if (outline) outline(context, size, size);
    else context.rect(0, 0, size, size);
    context.fill();
  };
}

function band(stops: Stops): Draw {
  return (context, width, height) => {
    fillWith(context, context.createLinearGradient(0, 0, 0, height), stops);
    context.fillRect(0, 0, width, height);
  };
}

const spokes: Draw = (context, size) => {
  const half = size / 2;
  for (let spoke = 0; spoke < 14; spoke++) {
    const angle = (spoke * Math.PI) / 7;
    context.moveTo(half, half);
    context.arc(half, half, half, angle, angle + (spoke % 2 ? 0.12 : 0.24));
  }
};

/** Spokes that are laid over one another a little apart, which softens their edges. */
const rays: Draw = (context, size) => {
  context.globalAlpha = 0.3;
  for (let copy = 0; copy < 6; copy++) {
    context.translate(size / 2, size / 2);
    context.rotate(0.025);
    context.translate(-size / 2, -size / 2);
    context.beginPath();
    radial(
      [
        [0, 1],
        [0.45, 0.45],
        [1, 0],
      ],
      spokes,
    )(context, size, size);
  }
};

/** Four fine points round a soft core. */
const sparkle: Draw = (context, size) => {
  const half = size / 2;
  radial([
    [0, 1],
    [0.14, 0.7],
    [0.5, 0],
  ])(context, size, size);
  context.fillStyle = '#fff';
  context.translate(half, half);
  for (let point = 0; point < 4; point++) {
    context.rotate(Math.PI / 2);
    context.fill(
      new Path2D(`M${-half * 0.11} 0Q0 ${half * 0.15} 0 ${half}Q0 ${half * 0.15} ${half * 0.11} 0z`),
    );
  }
};

const box: Draw = (context, size) => {
  context.roundRect(size * 0.1, size * 0.1, size * 0.8, size * 0.8, size * 0.09);
  context.strokeStyle = '#fff';
  context.shadowColor = '#fff';
  context.lineWidth = size * 0.024;
  for (const blur of [0.04, 0.015]) {
    context.shadowBlur = size * blur;
    context.stroke();
  }
};

/** A tongue of fire, brightest at its foot. */
const flame: Draw = (context, width, height) => {
  context.scale(width, height);
  for (let layer = 0; layer < 6; layer++) {
    const [reach, top] = [0.62 - layer * 0.075, layer * 0.07];
    fillWith(context, context.createLinearGradient(0, top, 0, 1), [
      [0, 0.08],
      [0.7, 0.34],
      [1, 0.1],
    ]);
    context.beginPath();
    context.moveTo(0.56, top);
    context.bezierCurveTo(0.5, 0.35, 0.5 + reach * 1.3, 0.9, 0.5, 1 - layer * 0.015);
    context.bezierCurveTo(0.5 - reach * 1.3, 0.9, 0.3, 0.4, 0.56, top);
    context.fill();
  }
};

/** A spotlight's beam, from the top. */
const cone: Draw = (context, width, height) => {
  context.scale(width, height);
  fillWith(context, context.createLinearGradient(0, 0, 0, 1), [
    [0, 0.2],
    [1, 0],
  ]);
  for (let layer = 1; layer <= 8; layer++)
    context.fill(new Path2D(`M.5 0L${0.5 + layer / 16} 1H${0.5 - layer / 16}z`));
};

const cloud: Draw = (context, width, height) => {
  for (const [x, y, size] of [
    [0, 0.3, 0.7],
    [0.2, 0, 1],
    [0.42, 0.1, 0.9],
    [0.64, 0.3, 0.7],
  ] as const) {
    context.save();
    context.translate(x * width, y * height);
    context.beginPath();
    radial([
      [0, 0.8],
      [0.5, 0.5],
      [1, 0],
    ])(context, size * height, size * height);
    context.restore();
  }
};

// biome-ignore format: one shape a line
const SHAPES = {
  glow: [128, 128, radial([[0, 1], [0.25, 0.62], [0.55, 0.2], [0.8, 0.04], [1, 0]])],
  ring: [256, 256, radial([[0.55, 0], [0.8, 0.25], [0.9, 1], [0.94, 0.4], [1, 0]])],
  disc: [64, 64, radial([[0.9, 1], [1, 0]])],
  rays: [384, 384, rays],
  sparkle: [96, 96, sparkle],
  flame: [96, 160, flame],
  cone: [96, 256, cone],
  cloud: [256, 128, cloud],
  box: [256, 256, box],
  beam: [8, 64, band([[0, 0], [0.25, 0.14], [0.42, 0.6], [0.5, 1], [0.58, 0.6], [0.75, 0.14], [1, 0]])],
  bar: [8, 32, band([[0, 0], [0.14, 1], [0.86, 1], [1, 0]])],
  solid: [8, 8, band([[0, 1]])],
} satisfies Record<string, [number, number, Draw]>;

export type ShapeName = keyof typeof SHAPES;

/** These are stretched, so their frames are pulled in from the gutter, which would otherwise fade their ends. */
export const STRETCHED: readonly ShapeName[] = ['beam', 'bar', 'solid'];

export const SHAPE_TILES: Tile[] = Object.entries(SHAPES).map(([key, [width, height, draw]]) => ({
  key,
  width,
  height,
  draw,
}));
