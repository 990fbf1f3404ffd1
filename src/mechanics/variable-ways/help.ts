import { type HelpProps, type HelpSection, heightChances, type MechanicHelp } from '../../mechanic/client.ts';
import { helpWords } from './text/help.ts';

function features({ config, text }: HelpProps): HelpSection[] {
  const said = helpWords(text);
  const { board } = config;
  const heights = heightChances(board, 0).map(([height]) => height);
  const [least = 1] = heights;
  const hasGaps = heights.length <= board.rows - least;
  const shown = hasGaps ? text.either(heights.map(String)) : said.range(least, board.rows);
  const rule = [said.rule(shown), config.features.tumble && said.tumbles].filter(Boolean).join(' ');
  if (config.pay !== 'ways') return [{ title: said.plainTitle, paragraphs: [rule] }];
  const ways = said.ways(text.count(least ** board.reels), text.count(board.rows ** board.reels));
  return [{ title: said.title, paragraphs: [rule, ways] }];
}

export default { features } satisfies MechanicHelp;
