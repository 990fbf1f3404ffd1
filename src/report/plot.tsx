import type { ComponentChildren, JSX } from 'preact';

const [WIDTH, HEIGHT] = [460, 200];
export const ACROSS = [58, WIDTH - 16] as const;
export const UP = [HEIGHT - 26, 10] as const;

export type Point = [x: number, y: number];
export type Tick = [place: number, label: string];

interface PlotProps {
  title: string;
  note: string;
  across: Tick[];
  up: Tick[];
  children: ComponentChildren;
}

/** Axes and a caption, as plain SVG that prints as it shows. */
export function Plot({ title, note, across, up, children }: PlotProps): JSX.Element {
  return (
    <section class="sheet plot">
      <h2>{title}</h2>
      <p class="note">{note}</p>
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`}>
        <title>{title}</title>
        {up.map(([y, label]) => (
          <g key={y}>
            <line class="rule" x1={ACROSS[0]} x2={ACROSS[1]} y1={y} y2={y} />
            <text x={ACROSS[0] - 6} y={y + 4} text-anchor="end">
              {label}
            </text>
          </g>
        ))}
        {across.map(([x, label]) => (
          <text key={x} x={x} y={UP[0] + 17} text-anchor="middle">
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

export function Spread({ low, high }: { low: Point[]; high: Point[] }): JSX.Element {
  return <polygon class="spread" points={pointsOf([...low, ...high.toReversed()])} />;
}

export const compact: (value: number) => string = new Intl.NumberFormat('en', { notation: 'compact' }).format;
