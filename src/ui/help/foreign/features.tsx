import type { JSX } from 'preact';
import type { HelpSection } from '../../../mechanic/client/help-parts.ts';
import { nameOf } from '../../../store/symbols.ts';
import { atBet, type HelpProps, pictureOf, TableCard } from '../parts.tsx';
import { holds, paragraph, valuesOf } from './known.ts';
import { words } from './words.ts';

function tumbles(props: HelpProps): HelpSection[] {
  const said = words(props.text);
  return holds(props, 'winnersTumble') ? [{ title: said.tumbles, paragraphs: [said.tumble] }] : [];
}

function multipliers(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const { multipliers: listed = [], prize } = config.foreign ?? {};
  const said = words(text);
  return config.symbols
    .filter(({ id }) => id !== prize && (listed.includes(id) || valuesOf(props, id).length > 0))
    .map(({ id, name, wild }) => {
      const values = valuesOf(props, id).map(text.factor);
      const effects = wild
        ? [
            holds(props, 'wildsMultiplyLines') && said.multipliesLine,
            holds(props, 'wildsAddUp') && said.addUp,
            holds(props, 'wildsCountAsCells') && said.asCells,
          ]
        : [holds(props, 'symbolsMultiplySpin') && said.multipliesSpin];
      return {
        title: wild ? said.wildMultipliers : said.multipliers,
        pictures: [wild ? pictureOf(props, id) : { src: artwork.symbol(id, 0), label: '×?' }],
        paragraphs: [
          paragraph(said.carries(name), ...effects, values.length > 0 && said.values(text.list(values))),
        ],
      };
    });
}

function awardTables({ config, text }: HelpProps): JSX.Element[] {
  const said = words(text);
  const { spins = {}, more_spins: more = {} } = config.foreign?.shown ?? {};
  const tables = [
    { caption: said.starting, awards: Object.entries(spins), sign: '' },
    { caption: said.adding, awards: Object.entries(more), sign: '+' },
  ];
  return tables
    .filter(({ awards }) => awards.length > 0)
    .map(({ caption, awards, sign }) => (
      <ul key={caption}>
        <TableCard
          caption={caption}
          rows={awards.toReversed().map(([count, won]) => [count, sign + said.spinCount(won)])}
        />
      </ul>
    ));
}

function freeSpins(props: HelpProps): HelpSection[] {
  const { config, text } = props;
  const said = words(text);
  const scatter = config.foreign?.scatter;
  const triggers = holds(props, 'scattersTrigger');
  const tables = awardTables(props);
  const paragraphs = [
    scatter &&
      paragraph(
        said.isScatter(nameOf(config, scatter)),
        triggers && said.trigger,
        triggers && holds(props, 'scattersRetrigger') && said.retrigger,
        tables.length > 0 && said.known,
      ),
    holds(props, 'runningMultiplier') &&
      paragraph(
        said.running,
        holds(props, 'tumblesRaiseMultiplier') && said.risesByTumble,
        holds(props, 'multiplierRestarts') && said.restarts,
      ),
  ];
  if (!paragraphs.some(Boolean)) return [];
  return [
    {
      title: triggers || !scatter ? said.freeSpins : said.scatter,
      ...(scatter && { pictures: [pictureOf(props, scatter)] }),
      paragraphs,
      more: tables.length > 0 && <div class="award">{tables}</div>,
    },
  ];
}

function expandingWilds(props: HelpProps): HelpSection[] {
  if (!holds(props, 'wildsExpand')) return [];
  const said = words(props.text);
  const wilds = props.config.symbols.filter(({ wild }) => wild);
  const stays = holds(props, 'wildsStay');
  const rule = paragraph(
    said.expands(props.text.either(wilds.map(({ name }) => name))),
    holds(props, 'wildsPayAsLanded') && said.asLanded,
    stays && said.stays,
    stays && holds(props, 'wildsRedraw') && said.redraws,
  );
  return [
    { title: said.expanding, pictures: wilds.map(({ id }) => pictureOf(props, id)), paragraphs: [rule] },
  ];
}

function spots(props: HelpProps): HelpSection[] {
  if (!holds(props, 'spotsMultiply')) return [];
  const said = words(props.text);
  const rule = paragraph(said.spotsMultiply, holds(props, 'spotsRiseByOne') && said.spotsRise);
  return [{ title: said.spots, paragraphs: [rule] }];
}

function prizes(props: HelpProps): HelpSection[] {
  const { config, text, artwork } = props;
  const { prize, shown } = config.foreign ?? {};
  if (prize === undefined) return [];
  const said = words(text);
  const values = valuesOf(props, prize).map((value) => atBet(props, value));
  const respins = shown?.respins;
  return [
    {
      title: respins ? said.respins : said.prizes,
      pictures: [{ src: artwork.symbol(prize, 0), label: '?' }],
      paragraphs: [
        paragraph(
          said.carriesPrize(nameOf(config, prize)),
          values.length > 0 && said.values(text.list(values)),
        ),
        paragraph(
          respins !== undefined && holds(props, 'prizesReset') && said.reset(respins),
          holds(props, 'prizesArePaid') && said.paid,
        ),
      ],
    },
  ];
}

export function features(props: HelpProps): HelpSection[] {
  const said = words(props.text);
  return [
    ...[tumbles, multipliers, freeSpins, expandingWilds, spots, prizes].flatMap((sections) =>
      sections(props),
    ),
    { title: said.about, paragraphs: [said.elsewhere] },
  ];
}
