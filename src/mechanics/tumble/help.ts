import { type HelpProps, type HelpSection, type MechanicHelp, symbolStyle } from '../../mechanic/client.ts';
import { unpaidSymbols } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

function features({ config, text, artwork }: HelpProps): HelpSection[] {
  if (!config.features.tumble) return [];
  const { title, rule, stay, stays, countedLast } = helpWords(text);
  const unpaid = unpaidSymbols(config);
  const readLast = config.symbols.filter(({ id }) => !symbolStyle(config, id).isLeaving);
  const staying = readLast.filter((symbol) => unpaid.includes(symbol)).map(({ name }) => name);
  // A scatter that is wild, or has pays of its own, bursts when it is part of a win.
  const someBurst = readLast.some(
    (symbol) => !unpaid.includes(symbol) && symbolStyle(config, symbol.id).isScatter,
  );
  const someStay = staying.length > 0 && staying.length < config.symbols.length;
  const lowest = config.symbols.filter(({ pays }) => Object.keys(pays).length > 0).slice(-3);
  return [
    {
      title,
      pictures: lowest.map(({ id }) => ({ src: artwork.symbol(id) })),
      paragraphs: [
        [rule, someStay && (staying.length > 1 ? stay : stays)(text.list(staying)), someBurst && countedLast]
          .filter(Boolean)
          .join(' '),
      ],
    },
  ];
}

export default { features } satisfies MechanicHelp;
