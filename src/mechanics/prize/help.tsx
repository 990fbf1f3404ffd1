import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  several,
} from '../../mechanic/client.ts';
import { atBet, TableCard } from '../../mechanic/help.ts';
import { featureOf } from './names.ts';
import type { ShownPrize } from './rules.ts';
import { words } from './text/en.ts';
import { helpWords } from './text/help.ts';

/** Amounts from the largest down, and then features. Each is listed once, however many segments it has. */
function rowsOf(props: HelpProps, prizes: readonly ShownPrize[]): [string, string][] {
  const { config, text } = props;
  const rows = prizes
    .toSorted((a, b) => (b.amount ?? 0) - (a.amount ?? 0) || (b.spins ?? 0) - (a.spins ?? 0))
    .map((prize): [string, string] => {
      const { jackpot, amount = 0 } = prize;
      const feature = featureOf(config, prize, text);
      if (feature) return [feature.name, ''];
      const times = text.times(amount);
      return [jackpot ? `${words(text).jackpot(jackpot)} (${times})` : times, atBet(props, amount)];
    });
  return [...new Map(rows)];
}

function features(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const { prize, free_spins: free, hold_and_win: respins } = config.features;
  if (!prize) return [];
  const { symbol, count, show, prizes } = prize;
  const said = helpWords(text);
  const what = words(text).offer[show];
  return [
    {
      title: words(text).title[show],
      pictures: several({ src: artwork.symbol(symbol) }, count),
      paragraphs: [
        said.trigger(count, nameOf(config, symbol), what),
        said.dealt[show],
        [respins && said.afterRespins, free?.count && said.beforeFreeSpins, free && said.notInFreeSpins(what)]
          .filter(Boolean)
          .join(' '),
      ],
      more: (
        <div class="award">
          <ul>
            <TableCard caption={said.prizes} rows={rowsOf(props, prizes)} />
          </ul>
        </div>
      ),
    },
  ];
}

export default { features } satisfies MechanicHelp;
