import type { JSX } from 'preact';
import {
  cellsOf,
  configAt,
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  several,
} from '../../mechanic/client.ts';
import { countRanges, TableCard } from '../../mechanic/help.ts';
import { listedAwards } from './awards.ts';
import { multiplierCell } from './stage.ts';
import { words } from './text/en.ts';
import { helpWords } from './text/help.ts';

const RUNNING = { features: ['freeSpins'] };

function multiplierRule({ config, text }: HelpProps): string | undefined {
  const { multiplier, unmultiplied = {} } = config.features.free_spins ?? {};
  if (!multiplier) return undefined;
  const said = helpWords(text);
  const { scatter_payouts, jackpot_symbols } = configAt(config, RUNNING);
  return [
    said.multiplier(multiplier),
    (scatter_payouts || jackpot_symbols.length > 0) && said.scattersToo,
    ...Object.entries(unmultiplied).map(([id, count]) => said.unmultiplied(nameOf(config, id), count)),
  ]
    .filter(Boolean)
    .join(' ');
}

/** A table for the trigger and one for the retrigger, where the spins go by count. */
function awardTables({ config: { features, board }, text }: HelpProps): JSX.Element | undefined {
  const { starting, adding } = helpWords(text);
  const tables = [
    { caption: starting, awards: listedAwards(features.free_spins), sign: '' },
    { caption: adding, awards: listedAwards(features.free_spins?.retrigger), sign: '+' },
  ].filter(({ awards }) => awards.length > 1);
  if (tables.length === 0) return undefined;
  return (
    <div class="award">
      {tables.map(({ caption, awards, sign }) => (
        <ul key={caption}>
          <TableCard
            caption={caption}
            rows={countRanges(awards, cellsOf(board)).map(([range, spins]) => [
              range,
              sign + words(text).spinCount(spins),
            ])}
          />
        </ul>
      ))}
    </div>
  );
}

function features(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const free = config.features.free_spins;
  if (!free) return [];
  const said = helpWords(text);
  const { symbol, count, retrigger: again } = free;
  const name = nameOf(config, symbol ?? '');
  const triggered =
    count && (free.spins_by_count ? said.ruleByCount(name) : said.rule(name, count, free.spins));
  const rule = triggered || (again ? `${said.noTrigger} ${said.scatter(name)}` : said.noTrigger);
  const retrigger =
    again && (again.spins_by_count ? said.retriggerByCount : said.retrigger(again.count, again.spins));
  const raiser = free.running_multiplier && multiplierCell(config);
  return [
    {
      title: words(text).title,
      ...(symbol !== undefined && { pictures: several({ src: artwork.symbol(symbol) }, count ?? 1) }),
      paragraphs: [
        retrigger ? `${rule} ${retrigger}` : rule,
        multiplierRule(props),
        raiser && said.running(nameOf(config, raiser.symbol)),
      ],
      more: awardTables(props),
    },
  ];
}

export default {
  features,
  variant: ({ config, text }) => ({
    title: helpWords(text).during,
    config: configAt(config, RUNNING),
  }),
} satisfies MechanicHelp;
