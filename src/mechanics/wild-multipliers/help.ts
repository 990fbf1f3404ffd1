import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  type Picture,
} from '../../mechanic/client.ts';
import { BADGE, valuesIn } from './badge.ts';
import { helpWords } from './text/help.ts';

const MOST_PICTURES = 3;

function pays({ config, text, artwork }: HelpProps): HelpSection[] {
  const said = helpWords(text);
  const wilds = [...valuesIn(config)];
  if (wilds.length === 0) return [];
  const all = wilds.flatMap(([id, values]) => values.map((value) => ({ id, value })));
  const pictures = all.slice(-MOST_PICTURES).map(
    ({ id, value }): Picture => ({
      src: artwork.symbol(id),
      badge: artwork.find(BADGE),
      label: text.factor(value),
    }),
  );
  const carried = wilds.map(([id, values]) =>
    said[values.length > 1 ? 'drawn' : 'fixed'](nameOf(config, id), text.either(values.map(text.factor))),
  );
  const most = Math.max(...all.map(({ value }) => value));
  const rules =
    config.pay === 'ways'
      ? [said.onWays(text.factor(most), text.count(most))]
      : [
          `${config.pay === 'lines' ? said.onLines : said.onWins} ${said[config.features.wild_multipliers?.combine ?? 'largest']}`,
          config.symbols.some(({ wild, pays }) => wild && Object.keys(pays).length > 0) && said.ownPay,
        ];
  return [{ title: said.title, off: said.off, pictures, paragraphs: [carried.join(' '), ...rules] }];
}

export default { pays } satisfies MechanicHelp;
