import type { HelpProps, HelpSection, MechanicHelp } from '../../mechanic/client.ts';
import { unpaidSymbols } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

function features({ config, text, artwork }: HelpProps): HelpSection[] {
  if (!config.features.tumble) return [];
  const { title, rule, stay } = helpWords(text);
  const staying = unpaidSymbols(config).map(({ name }) => name);
  const someStay = staying.length > 0 && staying.length < config.symbols.length;
  const lowest = config.symbols.filter(({ pays }) => Object.keys(pays).length > 0).slice(-3);
  return [
    {
      title,
      pictures: lowest.map(({ id }) => ({ src: artwork.symbol(id) })),
      paragraphs: [someStay ? `${rule} ${stay(text.list(staying))}` : rule],
    },
  ];
}

export default { features } satisfies MechanicHelp;
