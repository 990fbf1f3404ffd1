import { type HelpProps, type HelpSection, type MechanicHelp, nameOf } from '../../mechanic/client.ts';
import { atBet, pictureOf, TableCard, Values } from '../../mechanic/help.ts';
import type { PublicCollect, Trail } from './events.ts';
import { helpWords } from './text/help.ts';
import { hasMultipliers } from './view.ts';

function cashSection(props: HelpProps, part: PublicCollect): HelpSection {
  const { config, text, artwork } = props;
  const { symbol, collector, values, free_values: freeValues } = part;
  const { tumble, multipliers, expanding_wilds: expanding } = config.features;
  const said = helpWords(text);
  const cash = nameOf(config, symbol);
  const pays = config.symbols.some(({ id, pays }) => id === symbol && Object.keys(pays).length > 0);
  const items = (list: number[]) =>
    list.map((value) => ({ src: artwork.symbol(symbol, value), label: atBet(props, value) }));
  const sentences = (...all: (string | false | undefined)[]): string => all.filter(Boolean).join(' ');
  return {
    title: said.title,
    pictures: [...items(values.slice(0, 1)), pictureOf(props, collector)],
    paragraphs: [
      sentences(said.rule(cash, nameOf(config, collector)), said.alone, pays && said.alsoPays(cash)),
      sentences(
        part.free_spins_only && said.freeSpinsOnly,
        Boolean(tumble) && said.lastBoard,
        expanding?.symbols.includes(collector) && said.expanded,
        multipliers && said.unmultiplied,
      ),
    ],
    more: (
      <>
        <Values title={said.values} items={items(values)} />
        {freeValues && String(freeValues) !== String(values) && (
          <Values title={said.freeValues} items={items(freeValues)} />
        )}
      </>
    ),
  };
}

function trailSection({ config, text }: HelpProps, collector: string, { every, steps }: Trail): HelpSection {
  const said = helpWords(text);
  const rows = steps.map(({ spins, multiplier }, index): [string, string] => [
    text.count(every * (index + 1)),
    [spins && said.spins(spins), multiplier && text.factor(multiplier)].filter(Boolean).join(', '),
  ]);
  return {
    title: said.trailTitle,
    paragraphs: [
      said.trail(nameOf(config, collector), every),
      hasMultipliers(config) ? `${said.multiplier} ${said.end}` : said.end,
    ],
    more: (
      <div class="award">
        <ul>
          <TableCard caption={said.collectors} rows={rows} />
        </ul>
      </div>
    ),
  };
}

function features(props: HelpProps): HelpSection[] {
  const part = props.config.features.collect;
  if (!part) return [];
  return [cashSection(props, part), ...(part.trail ? [trailSection(props, part.collector, part.trail)] : [])];
}

export default { features } satisfies MechanicHelp;
