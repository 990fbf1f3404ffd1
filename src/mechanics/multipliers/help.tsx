import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  type Picture,
  symbolStyle,
} from '../../mechanic/client.ts';
import { Values } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

/** Foreign math names the symbols that can carry a multiplier, and not their values. */
function foreignSection({ config, text, artwork }: HelpProps, id: string): HelpSection {
  const { title, rule, wild, wildOnLines } = helpWords(text);
  const name = nameOf(config, id);
  if (symbolStyle(config, id).isValued)
    return { title, pictures: [{ src: artwork.symbol(id, 0), label: '×?' }], paragraphs: [rule(name)] };
  return {
    title,
    pictures: [{ src: artwork.symbol(id) }],
    paragraphs: [(config.pay === 'lines' ? wildOnLines : wild)(name)],
  };
}

function features(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const { multipliers } = config.features;
  if (!multipliers) return config.foreign?.multipliers.map((id) => foreignSection(props, id)) ?? [];
  const { symbol, values, free_values: freeValues } = multipliers;
  const said = helpWords(text);
  const items = (list: number[]): Picture[] =>
    list.map((value) => ({ src: artwork.symbol(symbol, value), label: text.factor(value) }));
  const more = (
    <>
      <Values title={said.values} items={items(values)} />
      {freeValues && String(freeValues) !== String(values) && (
        <Values title={said.freeValues} items={items(freeValues)} />
      )}
    </>
  );
  return [{ title: said.title, paragraphs: [said.rule(nameOf(config, symbol))], more }];
}

export default { features } satisfies MechanicHelp;
