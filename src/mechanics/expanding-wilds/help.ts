import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  symbolStyle,
} from '../../mechanic/client.ts';
import { pictureOf } from '../../mechanic/help.ts';
import { helpWords } from './text/help.ts';

function features(props: HelpProps): HelpSection[] {
  const { config, text } = props;
  const said = helpWords(text);
  const ids = config.features.expanding_wilds?.symbols ?? [];
  if (ids.length === 0) return [];
  const multiplies = ids.some((id) => config.features.wild_multipliers?.symbols[id]);
  const counted = config.symbols
    .filter((symbol) => {
      const { isScatter, isValued } = symbolStyle(config, symbol.id);
      return isScatter || config.scatter_symbols.includes(symbol.id) || isValued;
    })
    .map(({ name }) => name);
  return [
    {
      title: said.title,
      off: said.off,
      pictures: ids.map((id) => pictureOf(props, id)),
      paragraphs: [
        ...ids.map((id) => said.rule(nameOf(config, id))),
        (multiplies || ids.length > 1) &&
          [said.topmost, multiplies && said.multiplier].filter(Boolean).join(' '),
        counted.length > 0 && said.counted(text.list(counted)),
      ],
    },
  ];
}

export default { features } satisfies MechanicHelp;
