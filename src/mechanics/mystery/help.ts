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
  const kinds = Object.entries(config.features.mystery?.symbols ?? {});
  if (kinds.length === 0) return [];
  const hasValues = kinds
    .flatMap(([, targets]) => targets)
    .some((id) => symbolStyle(config, id).isValued || symbolStyle(config, id).badge);
  return [
    {
      title: said.title,
      off: said.off,
      pictures: kinds.map(([id]) => pictureOf(props, id)),
      paragraphs: [
        ...kinds.map(([id, targets]) =>
          said.rule(nameOf(config, id), text.either(targets.map((target) => nameOf(config, target)))),
        ),
        [said.asLanded, hasValues && said.values, kinds.length > 1 && said.kinds].filter(Boolean).join(' '),
        Boolean(config.features.tumble) && said.tumbles,
      ],
    },
  ];
}

export default { features } satisfies MechanicHelp;
