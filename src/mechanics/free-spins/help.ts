import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  several,
  stageNeeds,
} from '../../mechanic/client.ts';
import { multiplierCell } from './stage.ts';
import { words } from './text/en.ts';
import { helpWords } from './text/help.ts';

/** Foreign math names its scatter, and not the rule by which that starts free spins. */
function foreignSection({ config, text, artwork }: HelpProps, scatter: string): HelpSection {
  const { unstated, shownMultiplier } = helpWords(text);
  const rule = unstated(nameOf(config, scatter));
  return {
    title: words(text).title,
    pictures: [{ src: artwork.symbol(scatter) }],
    paragraphs: [stageNeeds(config).crest ? `${rule} ${shownMultiplier}` : rule],
  };
}

function features(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const free = config.features.free_spins;
  if (!free) return config.foreign?.scatter ? [foreignSection(props, config.foreign.scatter)] : [];
  const said = helpWords(text);
  const rule = said.rule(nameOf(config, free.symbol), free.count, free.spins);
  const raiser = free.running_multiplier && multiplierCell(config);
  return [
    {
      title: words(text).title,
      pictures: several({ src: artwork.symbol(free.symbol) }, free.count),
      paragraphs: [
        free.retrigger ? `${rule} ${said.retrigger(free.retrigger.count, free.retrigger.spins)}` : rule,
        raiser && said.running(nameOf(config, raiser.symbol)),
      ],
    },
  ];
}

export default { features } satisfies MechanicHelp;
