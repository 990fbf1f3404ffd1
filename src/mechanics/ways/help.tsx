import type { JSX } from 'preact';
import type { HelpProps, MechanicHelp, PublicConfig } from '../../mechanic/client.ts';
import { leastCount } from '../../mechanic/help.ts';
import { helpWords } from './text/help.ts';
import { words } from './text/words.ts';

/** The rows that match on the example's first, second… reel. */
const EXAMPLE = [[0, 2], [1], [0, 1, 2]];

function waysOf({ board }: PublicConfig): number {
  return board.rows ** board.reels;
}

/** The example on this game's board, over the fewest reels that pay, and three if there is room. */
function exampleOf(config: PublicConfig): number[][] {
  const { reels, rows } = config.board;
  const length = Math.min(reels, Math.max(EXAMPLE.length, leastCount(config)));
  return Array.from({ length }, (_, col) => [
    ...new Set(EXAMPLE[col % EXAMPLE.length]?.map((row) => Math.min(row, rows - 1))),
  ]);
}

function Example({ config, text, artwork }: HelpProps): JSX.Element {
  const { reels, rows } = config.board;
  const example = exampleOf(config);
  const counts = example.map(({ length }) => length);
  const ways = counts.reduce((product, count) => product * count, 1);
  const symbol = config.symbols.find(({ pays }) => Object.keys(pays).length > 0)?.id ?? '';
  const cells = Array.from({ length: reels * rows }, (_, cell) => {
    const [col, row] = [Math.floor(cell / rows), cell % rows];
    return { x: col * 10, y: row * 10, isOn: example[col]?.includes(row) };
  });
  const links = example.flatMap((own, col) =>
    own.flatMap((row) =>
      (example[col + 1] ?? []).map(
        (next) => `${col * 10 + 5},${row * 10 + 5} ${col * 10 + 15},${next * 10 + 5}`,
      ),
    ),
  );
  return (
    <figure class="board-diagrams board-example">
      <svg viewBox={`0 0 ${reels * 10} ${rows * 10}`} aria-hidden="true">
        {cells.map(({ x, y, isOn }) => (
          <rect
            key={`${x} ${y}`}
            class={isOn ? 'on' : ''}
            x={x + 0.4}
            y={y + 0.4}
            width="9.2"
            height="9.2"
            rx="1.2"
          />
        ))}
        {links.map((points) => (
          <polyline key={points} points={points} />
        ))}
        {cells.map(
          ({ x, y, isOn }) =>
            isOn && (
              <image
                key={`${x} ${y}`}
                href={artwork.symbol(symbol)}
                x={x + 1.4}
                y={y + 1.4}
                width="7.2"
                height="7.2"
              />
            ),
        )}
      </svg>
      <figcaption>
        {helpWords(text).example(`${counts.join(' × ')} = ${words(text).ways(ways, text.count(ways))}`)}
      </figcaption>
    </figure>
  );
}

export default {
  facts: ({ config, text }) => [[helpWords(text).fact, text.count(waysOf(config))]],
  paytable: ({ config, text }) => ({
    rule: helpWords(text).perWay,
    mostCounted: config.board.reels,
    wildRule: helpWords(text).wildRule,
  }),
  pays(props) {
    const { title, rule, count } = helpWords(props.text);
    const ways = props.text.count(waysOf(props.config));
    return [{ title: title(ways), paragraphs: [rule, count], more: <Example {...props} /> }];
  },
} satisfies MechanicHelp;
