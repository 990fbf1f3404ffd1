import type { JSX } from 'preact';
import type { HelpProps, HelpSection, MechanicHelp } from '../../mechanic/client.ts';
import { colorOf } from './art.ts';
import { BARE, MARKED, type Rise, raised } from './settings.ts';
import { helpWords } from './text/help.ts';

const MOST_PICTURED = 4;

/** One cell after its first, second… win. */
function Steps({ rise, text, artwork }: HelpProps & { rise: Rise }): JSX.Element {
  const steps = [raised(rise, BARE)];
  for (let held = raised(rise, BARE); steps.length < MOST_PICTURED && held < rise.limit; steps.push(held))
    held = raised(rise, held);
  return (
    <ul class="board-diagrams" style={{ margin: '12px 0' }}>
      {steps.map((factor, index) => {
        const color = factor === MARKED ? artwork.palette.glow : `#${colorOf(factor).toString(16)}`;
        return (
          <li key={factor} style={{ width: 'min(84px, 22%)', padding: '5px 2px 2px', fontSize: '0.9em' }}>
            <svg viewBox="-4 0 48 40" aria-hidden="true">
              <path
                d="M8 2h24q6 0 6 6v24q0 6-6 6H8q-6 0-6-6V8q0-6 6-6z"
                fill={color}
                fill-opacity="0.35"
                stroke={color}
                stroke-width="2"
              />
              <text x="20" y="25.5" fill="#fff" font-size="15" text-anchor="middle">
                {factor === MARKED ? '' : text.factor(factor)}
              </text>
            </svg>
            {helpWords(text).win(index + 1)}
          </li>
        );
      })}
    </ul>
  );
}

function features(props: HelpProps): HelpSection[] {
  const { config, text } = props;
  const { spots, tumble, special_symbol: special } = config.features;
  if (!spots) return [];
  const said = helpWords(text);
  const { start, step, limit, mark_first: markFirst, keep, free_spins_only: onlyFree } = spots;
  const most = text.factor(limit);
  const paragraphs = [
    [
      onlyFree && said.onlyFree,
      said[markFirst ? 'marks' : 'starts'](text.factor(start)),
      limit > start && (step ? said.adds(text.count(step), most) : said.doubles(most)),
    ],
    [
      said.sum,
      config.pay !== 'anywhere' && said.shared,
      (config.scatter_payouts || config.jackpot_symbols.length > 0) && said.notScatters,
      special && said.notSpecial,
    ],
    [tumble && said.place, keep ? said.kept : said.spin, keep && !onlyFree && said.keptToo],
  ].map((sentences) => sentences.filter(Boolean).join(' '));
  const more = (
    <>
      <Steps {...props} rise={{ start, step, limit, markFirst }} />
      {paragraphs.map((paragraph) => (
        <p key={paragraph}>{paragraph}</p>
      ))}
    </>
  );
  return [{ title: said.title, more }];
}

export default {
  facts: ({ config: { features }, text }) => [
    [helpWords(text).fact, features.spots ? text.factor(features.spots.limit) : false],
  ],
  features,
} satisfies MechanicHelp;
