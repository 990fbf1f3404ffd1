import { scaleLinear, scaleLog } from 'd3-scale';
import type { JSX } from 'preact';
import { type BankrollPoint, SESSION } from '../analysis/bankroll.ts';
import type { Bar } from '../analysis/report/survey-tables.ts';
import { entryText } from '../analysis/report/table.ts';
import type { TracePoint } from '../analysis/survey/survey.ts';
import { Band, Curve, compact, Plot, type Point, type Tick, X_RANGE, Y_RANGE } from './plot.tsx';

const percent: (rate: number) => string = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumFractionDigits: 1,
}).format;

function barLabel({ least, most, unit }: Bar): string {
  if (least === most) return least === 0 ? '0' : 'cap';
  return least < unit ? '<1' : compact(least / unit);
}

/** With `onPick`, each bar is a button that asks for a round of its size. */
export function DistributionPlot({ bars, onPick }: { bars: Bar[]; onPick?(bar: Bar): void }): JSX.Element {
  const rarest = Math.min(0.01, ...bars.flatMap(({ rate }) => rate.value || []));
  const decades = Math.ceil(0.3 - Math.log10(rarest));
  const y = scaleLog([10 ** -decades, 1], Y_RANGE).clamp(true);
  const x = scaleLinear([0, bars.length], X_RANGE);
  const width = x(1) - x(0);
  return (
    <Plot
      title="Win distribution"
      note={`How often a round pays from each multiple of the bet up to the next.${onPick ? ' Click a bar to watch such a round.' : ''}`}
      xTicks={bars.map((bar, index): Tick => [x(index + 0.5), barLabel(bar)])}
      yTicks={Array.from(
        { length: decades },
        (_, power): Tick => [y(10 ** -power), `1 in ${compact(10 ** power)}`],
      )}
    >
      {bars.map((bar, index) => {
        const words = `${bar.label}: ${entryText(bar.rate)}`;
        const top = bar.rate.value > 0 ? y(bar.rate.value) : Y_RANGE[0];
        return (
          <g key={bar.least}>
            <rect class="bar" x={x(index) + 2} y={top} width={width - 4} height={Y_RANGE[0] - top} />
            {onPick && (
              <foreignObject x={x(index)} y={Y_RANGE[1]} width={width} height={Y_RANGE[0] - Y_RANGE[1]}>
                <button
                  type="button"
                  title={words}
                  aria-label={`Watch a round: ${words}`}
                  onClick={() => onPick(bar)}
                />
              </foreignObject>
            )}
          </g>
        );
      })}
    </Plot>
  );
}

export function ConvergencePlot({ trace }: { trace: TracePoint[] }): JSX.Element | null {
  const [first, last] = [trace[0], trace.at(-1)];
  if (!first || !last || first === last) return null;
  const banded = trace.filter(({ isTooFew }) => !isTooFew);
  const edges = [
    ...trace.map(({ rtp }) => rtp),
    ...banded.flatMap(({ rtp, margin }) => [rtp - margin, rtp + margin]),
  ];
  const x = scaleLog([first.rounds, last.rounds], X_RANGE);
  const y = scaleLinear([Math.min(...edges), Math.max(...edges)], Y_RANGE).nice(5);
  const line = (side: number): Point[] =>
    (side === 0 ? trace : banded).map(({ rounds, rtp, margin }) => [x(rounds), y(rtp + side * margin)]);
  const round = x.ticks().filter((rounds) => /^[125]0*$/.test(String(rounds)));
  return (
    <Plot
      title="Convergence"
      note="The simulated RTP by the number of rounds played, with its 95% interval once they are enough for one."
      xTicks={round.map((rounds): Tick => [x(rounds), compact(rounds)])}
      yTicks={y.ticks(5).map((rtp): Tick => [y(rtp), percent(rtp)])}
    >
      <Band low={line(-1)} high={line(1)} />
      <Curve points={line(0)} />
    </Plot>
  );
}

export function BankrollPlot({ points }: { points: BankrollPoint[] }): JSX.Element {
  const { players, start, rounds } = SESSION;
  const { broke = 0, ahead = 0 } = points.at(-1) ?? {};
  const x = scaleLinear([0, rounds], X_RANGE);
  const y = scaleLinear([0, Math.max(...points.flatMap(({ balances }) => balances))], Y_RANGE).nice(5);
  const line = (quantile: number): Point[] =>
    points.map((point) => [x(point.rounds), y(point.balances[quantile] ?? 0)]);
  return (
    <Plot
      title="Bankroll"
      note={`${players.toLocaleString('en')} simulated players start with ${start} bets: the median, the middle half and the middle 90%, by round. After ${rounds} rounds ${percent(broke)} are out of money and ${percent(ahead)} are ahead.`}
      xTicks={x.ticks(5).map((count): Tick => [x(count), compact(count)])}
      yTicks={y.ticks(5).map((bets): Tick => [y(bets), compact(bets)])}
    >
      <Band low={line(0)} high={line(4)} />
      <Band low={line(1)} high={line(3)} />
      <Curve points={line(2)} />
    </Plot>
  );
}
