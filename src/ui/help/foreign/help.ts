import { heightsOf } from '../../../engine/heights.ts';
import type { Fact, HelpSection, MechanicHelp, PaytableNotes } from '../../../mechanic/client/help-parts.ts';
import type { HelpProps } from '../parts.tsx';
import { hasPaytable, leastCount } from '../pay-rules.ts';
import { features } from './features.tsx';
import { holds, paragraph } from './known.ts';
import { words } from './words.ts';

function facts(props: HelpProps): Fact[] {
  const { config, text } = props;
  const { lines, board } = config;
  const said = words(text);
  const ways = heightsOf(board).reduce((product, height) => product * height, 1);
  const isByCount = holds(props, 'paysAnywhere') || holds(props, 'paysByClusters');
  return [
    [said.lines, lines.length > 0 && text.count(lines.length)],
    [said.ways, holds(props, 'paysByWays') && !board.weights && text.count(ways)],
    [said.leastCount, isByCount && hasPaytable(config) && `${leastCount(config)}+`],
  ];
}

function paytable(props: HelpProps): PaytableNotes {
  const { config, text } = props;
  const said = words(text);
  const hasAmounts = hasPaytable(config);
  const rule = paragraph(
    holds(props, 'paysAnywhere') && said.anywhere,
    hasAmounts && holds(props, 'paysByWays') && said.perWay,
    hasAmounts && holds(props, 'paysByClusters') && said.perCluster,
    holds(props, 'paysOffTable') && said.offTable,
    holds(props, 'unseenFactors') && said.unseen,
  );
  const mostCounted = config.foreign?.most_counted;
  return { rule, ...(mostCounted && { mostCounted }) };
}

function pays(props: HelpProps, diagram: MechanicHelp['diagram']): HelpSection[] {
  const said = words(props.text);
  const hasLines = props.config.lines.length > 0;
  if (hasLines || holds(props, 'paysOnLines')) {
    const paragraphs = [holds(props, 'paysOnLines') && said.onLines];
    return [{ title: said.lines, paragraphs, more: hasLines && diagram?.(props) }];
  }
  if (holds(props, 'paysByWays'))
    return [{ title: said.ways, paragraphs: [said.byWays], more: diagram?.(props) }];
  if (!holds(props, 'paysByClusters')) return [];
  const rule = paragraph(said.byClusters, holds(props, 'wildsJoinSeveral') && said.joinsSeveral);
  return [{ title: said.clusters, paragraphs: [rule], more: diagram?.(props) }];
}

/**
 * The help of math made elsewhere, in place of that of our mechanics, whose rules it need not share.
 * It states only what the config says and the books bear out. Of the evaluator's help it takes the diagram.
 */
export function foreignHelp({ diagram }: MechanicHelp): MechanicHelp {
  return { facts, paytable, pays: (props) => pays(props, diagram), features };
}
