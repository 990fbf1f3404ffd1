import { type HelpProps, type HelpSection, type MechanicHelp, several } from '../../mechanic/client.ts';
import { helpWords } from './text.ts';

function features({ config, text, artwork }: HelpProps): HelpSection[] {
  const scatters = [...config.scatter_symbols, ...config.jackpot_symbols];
  const { title, rule, spins } = helpWords(text);
  if (scatters.length === 0) return [];
  return [
    {
      title,
      pictures: scatters.flatMap((id) => several({ src: artwork.symbol(id) }, scatters.length > 1 ? 1 : 3)),
      paragraphs: [rule, config.features.free_spins && spins],
    },
  ];
}

export default { features } satisfies MechanicHelp;
