import {
  type HelpProps,
  type HelpSection,
  type MechanicHelp,
  nameOf,
  type Picture,
} from '../../mechanic/client.ts';
import { Values } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

function features(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const { multipliers } = config.features;
  if (!multipliers) return [];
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
