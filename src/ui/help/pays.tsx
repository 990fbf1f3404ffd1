import type { JSX } from 'preact';
import type { PublicConfig } from '../../engine/public-config.ts';
import { nameOf } from '../../store/symbols.ts';
import { type HelpProps, Illustrated, PayCard, Section } from './parts.tsx';
import { hasPaytable, paysAnywhere, unpaidSymbols } from './pay-rules.ts';

function cellCount({ board }: PublicConfig): number {
  return board.reels * board.rows;
}

export function Paytable(props: HelpProps): JSX.Element {
  const { config, text, bet } = props;
  const onLines = config.pay === 'lines';
  return (
    <Section title={text.help.paytable}>
      {paysAnywhere(config) && <p>{text.help.anywhereRule}</p>}
      <ul class="cards">
        {config.symbols
          .filter(({ pays }) => Object.keys(pays).length > 0)
          .map(({ id, pays }) => (
            <PayCard
              key={id}
              {...props}
              id={id}
              pays={pays}
              most={onLines ? config.board.reels : cellCount(config)}
            />
          ))}
      </ul>
      <p>{config.foreign && !hasPaytable(config) ? text.help.noPays : text.help.atBet(text.money(bet))}</p>
    </Section>
  );
}

/** Jackpots and paying scatters. The config has already decided which is which. */
export function CountAwards(props: HelpProps): JSX.Element {
  const { config, text } = props;
  const kinds = [
    { title: text.help.jackpot, rule: text.help.jackpotRule, payouts: config.jackpot_payouts },
    { title: text.help.scatter, rule: text.help.scatterRule, payouts: config.scatter_payouts ?? {} },
  ];
  return (
    <>
      {kinds.flatMap(({ title, rule, payouts }) =>
        Object.entries(payouts).map(([id, pays]) => (
          <Section key={id} title={title}>
            <div class="award">
              <ul>
                <PayCard {...props} id={id} pays={pays} most={cellCount(config)} />
              </ul>
              <p>{rule(nameOf(config, id), Math.min(...Object.keys(pays).map(Number)))}</p>
            </div>
          </Section>
        )),
      )}
    </>
  );
}

export function Wilds({ config, text, artwork }: HelpProps): JSX.Element {
  const counted = [...config.jackpot_symbols, ...config.scatter_symbols];
  const unpaid = unpaidSymbols(config);
  const rule = config.pay === 'lines' ? text.help.wildRule : text.help.wildRuleNoLines;
  const excepted = config.symbols
    .filter((symbol) => unpaid.includes(symbol) || (!symbol.wild && counted.includes(symbol.id)))
    .map(({ name }) => name);
  return (
    <>
      {config.symbols
        .filter(({ wild }) => wild)
        .map(({ id, name }) => (
          <Section key={id} title={text.help.wild}>
            <Illustrated pictures={[{ src: artwork.symbol(id) }]}>
              <p>
                {rule(name)} {excepted.length > 0 && text.help.wildExcept(text.list(excepted))}
              </p>
            </Illustrated>
          </Section>
        ))}
    </>
  );
}

export function Paylines({ config: { lines, board }, text }: HelpProps): JSX.Element | null {
  if (lines.length === 0) return null;
  const rowIndexes = Array.from({ length: board.rows }, (_, row) => row);
  return (
    <Section title={text.help.lines}>
      <p>{text.help.linesRule(lines.length)}</p>
      <ol class="paylines">
        {lines.map((rows, index) => (
          <li key={index}>
            <svg
              viewBox={`0 0 ${board.reels * 10} ${board.rows * 10}`}
              role="img"
              aria-label={text.help.line(index + 1, rows.map((row) => row + 1).join(', '))}
            >
              {rows.flatMap((on, col) =>
                rowIndexes.map((row) => (
                  <rect
                    key={`${col} ${row}`}
                    class={row === on ? 'on' : ''}
                    x={col * 10 + 0.7}
                    y={row * 10 + 0.7}
                    width="8.6"
                    height="8.6"
                    rx="1.6"
                  />
                )),
              )}
              <polyline points={rows.map((row, col) => `${col * 10 + 5},${row * 10 + 5}`).join(' ')} />
            </svg>
            {index + 1}
          </li>
        ))}
      </ol>
    </Section>
  );
}
