import { renderToString } from 'preact-render-to-string';
import { creditsIn, MONEY_UNIT, unitIn } from '../../engine/money.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import { artworkOf } from '../../skin/artwork.ts';
import { inLanguage } from '../../store/symbols.ts';
import { rulesIn } from '../../text/all-rules.ts';
import { en } from '../../text/en.ts';
import { numbers } from '../../text/numbers.ts';
import { chaptersOf } from './help.tsx';
import { helpPartsOf } from './load-help.ts';
import type { HelpProps } from './parts.tsx';

// A mechanic's help is any markup, so its words are read back from the rendered page.

const TOKEN = /<(\/?)([\w-]+)((?:"[^"]*"|[^">])*)>|([^<]+)/g;
const ESCAPED: Record<string, string> = { '&lt;': '<', '&quot;': '"', '&amp;': '&' };
const HEADING = /^h\d$/;
const BLOCK = /^(p|div|section|ul|ol|dl|table)$/;
/** What follows the text of an element, if more comes in the same row. */
const SEPARATORS: Record<string, string> = {
  caption: ' — ',
  th: ': ',
  dt: ': ',
  td: ', ',
  tr: '; ',
  li: '; ',
};

const unescaped = (text: string): string =>
  text.replace(/&(lt|quot|amp);/g, (entity) => ESCAPED[entity] ?? '');

/** One row for each paragraph, list or small table. A heading stands beside the first row below it. */
function rowsOf(html: string): [topic: string, rule: string][] {
  const rows: [string, string][] = [];
  let [topic, text, separator] = ['', '', ''];
  /** How deep inside a picture the reading is. */
  let depth = 0;
  let [isCaption, inItem, inPayCard] = [false, false, false];
  const take = (): string => {
    const taken = text.replace(/\s+/g, ' ').trim();
    [text, separator] = ['', ''];
    return taken;
  };
  const endRow = (): void => {
    const rule = take();
    if (rule === '') return;
    rows.push([topic, rule]);
    topic = '';
  };
  for (const [, closes, tag = '', attributes = '', words] of html.matchAll(TOKEN)) {
    const opens = !closes && words === undefined && !attributes.endsWith('/');
    if (depth > 0) depth += closes ? -1 : Number(opens);
    else if (words !== undefined) {
      if (isCaption || (separator && words.trim() === '')) continue;
      text = (separator && text.trim() ? text.trimEnd() + separator : text) + unescaped(words);
      separator = '';
    } else if (opens && (tag === 'svg' || attributes.includes('aria-hidden="true"'))) {
      depth = 1;
      // A diagram's label says all that it shows. Without it, its caption means nothing.
      isCaption = tag === 'svg' && inItem;
      const label = /aria-label="([^"]*)"/.exec(attributes)?.[1];
      if (label === undefined) continue;
      endRow();
      text = unescaped(label);
      endRow();
    } else {
      isCaption = false;
      if (HEADING.test(tag) && closes) topic = [topic, take()].filter(Boolean).join(': ');
      else if (tag === 'p' && inItem) separator = ' — ';
      // The lettering of a pay card's picture is no part of its pays.
      else if (tag === 'table' && opens && inPayCard) take();
      else if (HEADING.test(tag) || BLOCK.test(tag)) endRow();
      else if (closes) separator = SEPARATORS[tag] ?? separator;
      if (tag === 'li') [inItem, inPayCard] = [opens, attributes.includes('data-symbol=')];
    }
  }
  endRow();
  return rows;
}

function boardWords({ board }: PublicConfig): string {
  const rows = board.weights ? `up to ${board.rows}` : (board.heights?.join(', ') ?? board.rows);
  return `Reels: ${board.reels}. Rows: ${rows}. These rules count rows from 1 at the top, and the tables of figures from 0.`;
}

/** The help's pays and features as plain English. The clients of the game's mechanics must have been registered. */
export async function writtenRules(given: PublicConfig): Promise<[topic: string, rule: string][]> {
  const config = inLanguage(given, en.language);
  const credits = creditsIn(unitIn(config));
  const props: HelpProps = {
    config,
    bet: credits > 1 ? (credits * MONEY_UNIT) / 100 : MONEY_UNIT,
    switches: {},
    remote: false,
    page: { social: false, onPlatform: false, replayOnly: false },
    artwork: artworkOf({ id: config.game_id, theme: { format: 1 }, art: [] }),
    text: { ...en, ...numbers(en.language, 'XXX'), ...rulesIn(en) },
  };
  const { help, times } = props.text;
  const sections = chaptersOf(props, await helpPartsOf(config))
    .filter(([name]) => name === 'pays' || name === 'features')
    .flatMap(([, each]) => each);
  const html = renderToString(<div>{sections}</div>);
  const symbols = config.symbols.map(({ id, name }) => `${id}: ${name}`).join('; ');
  return [
    ['Board', boardWords(config)],
    ['Symbols', symbols],
    ...rowsOf(html),
    [help.maxWin, help.capRule(times(config.max_win))],
  ];
}
