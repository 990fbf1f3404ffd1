import type { JSX } from 'preact';
import { creditsIn, unitIn } from '../../engine/money.ts';
import type { HelpSection, PaytableNotes } from '../../mechanic/client/help-parts.ts';
import { symbolStyle } from '../../mechanic/client/registry.ts';
import { type HelpProps, PayCard, pictureOf, Section } from './parts.tsx';
import { hasPaytable, unpaidSymbols } from './pay-rules.ts';

export function Paytable(props: HelpProps & PaytableNotes): JSX.Element {
  const { config, text, bet, rule, mostCounted } = props;
  const credits = creditsIn(unitIn(config));
  const note =
    credits > 1
      ? text.help.inCredits(text.money(bet), text.count(credits), text.money(bet / credits))
      : text.help.atBet(text.money(bet));
  return (
    <Section title={text.help.paytable}>
      {rule && <p>{rule}</p>}
      <ul class="cards">
        {config.symbols
          .filter(({ pays }) => Object.keys(pays).length > 0)
          .map(({ id, pays }) => (
            <PayCard key={id} {...props} id={id} pays={pays} most={mostCounted} />
          ))}
      </ul>
      <p>{config.foreign && !hasPaytable(config) ? text.help.noPays : note}</p>
    </Section>
  );
}

export function wildSections(props: HelpProps, notes: PaytableNotes | undefined): HelpSection[] {
  const { config, text } = props;
  const { help } = text;
  const unpaid = unpaidSymbols(config);
  const excepted = config.symbols
    .filter((symbol) => unpaid.includes(symbol) || (!symbol.wild && symbolStyle(config, symbol.id).isScatter))
    .map(({ name }) => name);
  return config.symbols
    .filter(({ wild }) => wild)
    .map(({ id, name }) => {
      const { isScatter } = symbolStyle(config, id);
      const sentences = [
        (notes?.wildRule ?? help.wildRule)(name),
        excepted.length > 0 && help.wildExcept(text.list(excepted)),
        isScatter && help.wildScatterRule,
      ];
      return {
        title: isScatter ? help.wildScatter : help.wild,
        pictures: [pictureOf(props, id)],
        paragraphs: [sentences.filter(Boolean).join(' ')],
        off: help.wildOff(name),
      };
    });
}
