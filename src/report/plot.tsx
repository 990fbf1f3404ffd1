import type { ComponentChildren, JSX } from 'preact';

const [WIDTH, HEIGHT] = [460, 200];
export const X_RANGE = [58, WIDTH - 16] as const;
export const Y_RANGE = [HEIGHT - 26, 10] as const;

export type Point = [x: number, y: number];
export type Tick = [place: number, label: string];

interface PlotProps {
  title: string;
  note: string;
  xTicks: Tick[];
  yTicks: Tick[];
  children: ComponentChildren;
}

const CHARACTER_WIDTH = 6;

/** Leaves out each label that would run into the next one that is shown. */
function withRoom(ticks: readonly Tick[]): Tick[] {
  let edge = Number.POSITIVE_INFINITY;
  const fromRight = ticks.toReversed().filter(([x, label]) => {
    const half = (label.length * CHARACTER_WIDTH) / 2;
    const fits = x + half < edge;
    if (fits) edge = x - half;
    return fits;
  });
  return fromRight.reverse();
}

/** Axes and a caption, as plain SVG that prints as it shows. */
export function Plot({ title, note, xTicks, yTicks, children }: PlotProps): JSX.Element {
  return (
    <section class="sheet plot">
      <h2>{title}</h2>
      <p class="note">{note}</p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <title>{title}</title>
        {yTicks.map(([y, label]) => (
          <g key={y}>
            <line class="rule" x1={X_RANGE[0]} x2={X_RANGE[1]} y1={y} y2={y} />
            <text x={X_RANGE[0] - 6} y={y + 4} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {withRoom(xTicks).map(([x, label]) => (
          <text key={x} x={x} y={Y_RANGE[0] + 17} text-anchor="middle">
            {label}
          </text>
        ))}
        {children}
      </svg>
    </section>
  );
}

const pointsOf = (points: readonly Point[]): string =>
  points.map(([x, y]) => `${x.toFixed(1)},${y.toFixed(1)}`).join(' ');

export function Curve({ points }: { points: Point[] }): JSX.Element {
  return <polyline class="curve" points={pointsOf(points)} />;
}

export function Band({ low, high }: { low: Point[]; high: Point[] }): JSX.Element {
  return <polygon class="spread" points={pointsOf([...low, ...high.toReversed()])} />;
}

export const compact: (value: number) => string = new Intl.NumberFormat('en', { notation: 'compact' }).format;
