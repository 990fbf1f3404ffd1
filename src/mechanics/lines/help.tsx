import type { JSX } from 'preact';
import { type HelpProps, heightsOf, type MechanicHelp } from '../../mechanic/client.ts';
import { helpWords } from './text.ts';

function Paylines({ config: { lines, board }, text }: HelpProps): JSX.Element {
  const heights = heightsOf(board);
  const top = (col: number, row: number): number => row * 10 + (board.rows - (heights[col] ?? 0)) * 5;
  return (
    <ol class="board-diagrams">
      {lines.map((rows, index) => (
        <li key={index}>
          <svg
            viewBox={`0 0 ${board.reels * 10} ${board.rows * 10}`}
            role="img"
            aria-label={helpWords(text).line(index + 1, rows.map((row) => row + 1).join(', '))}
          >
            {rows.flatMap((on, col) =>
              Array.from({ length: heights[col] ?? 0 }, (_, row) => (
                <rect
                  key={`${col} ${row}`}
                  class={row === on ? 'on' : ''}
                  x={col * 10 + 0.7}
                  y={top(col, row) + 0.7}
                  width="8.6"
                  height="8.6"
                  rx="1.6"
                />
              )),
            )}
            <polyline points={rows.map((row, col) => `${col * 10 + 5},${top(col, row) + 5}`).join(' ')} />
          </svg>
          {index + 1}
        </li>
      ))}
    </ol>
  );
}

export default {
  facts: ({ config: { lines }, text }) => [
    [helpWords(text).title, lines.length > 0 && text.count(lines.length)],
  ],
  paytable: ({ config, text }) =>
    config.pay === 'lines'
      ? { mostCounted: config.board.reels, wildRule: helpWords(text).wildRule }
      : undefined,
  diagram: (props) => <Paylines {...props} />,
  pays(props) {
    const { length } = props.config.lines;
    const { title, all, rules } = helpWords(props.text);
    const rule = `${all(length)} ${rules[props.config.features.lines?.direction ?? 'left']}`;
    return length > 0 ? [{ title, paragraphs: [rule], more: <Paylines {...props} /> }] : [];
  },
} satisfies MechanicHelp;
