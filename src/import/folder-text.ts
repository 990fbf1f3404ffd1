import { stringify } from 'yaml';
import { stripFile, type TextFiles } from '../engine/config/game-files.ts';
import type { Design, DesignedSymbol } from './design.ts';
import { type ImportReport, reportLines } from './report.ts';
import { oneLine } from './sheet.ts';
import { isPaying, labelOf, type SheetSymbol } from './symbols.ts';
import { namesMystery } from './words.ts';

type Ids = ReadonlyMap<SheetSymbol, string>;
/** By the name of the set. */
export type StripSets = ReadonlyMap<string, SheetSymbol[][]>;

const ID_LENGTH = 20;
const TITLE_LENGTH = 40;

/** The designer's own names, as far as an id can spell them. */
function idsOf({ symbols }: Design): Ids {
  const ids = new Map<SheetSymbol, string>();
  const taken = new Set<string>();
  for (const [index, { source }] of symbols.entries()) {
    const words = labelOf(source)
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .replaceAll('ß', 'ss')
      .match(/[a-z\d]+/gi);
    const name = words?.join('_').slice(0, ID_LENGTH) ?? `S${index + 1}`;
    let id = name;
    for (let copy = 2; taken.has(id.toUpperCase()); copy++) id = `${name}_${copy}`;
    taken.add(id.toUpperCase());
    ids.set(source, id);
  }
  return ids;
}

function symbolFields({ isWild, isScatter, pays }: DesignedSymbol): string {
  const table = `{ ${pays.map(([count, pay]) => `${count}: ${pay}`).join(', ')} }`;
  const fields = [
    isWild && 'wild: true',
    isScatter && 'scatter: true',
    pays.length > 0 && (isScatter ? `scatterPays: ${table}` : `pays: ${table}`),
  ];
  return fields.filter(Boolean).join(', ');
}

function mathYaml(design: Design, ids: Ids, sets: StripSets, report: ImportReport): string {
  const { reels, rows, cap, pay, lines, credits, symbols, freeSpins } = design;
  const idOf = (symbol: SheetSymbol): string => stringify(ids.get(symbol)).trim();
  const further = [...sets.keys()].filter((set) => set !== 'base' && set !== 'free');
  const symbolLines = symbols.map((symbol) => {
    const { source, isScatter, pays } = symbol;
    const isPlainAward = isScatter && pays.length > 0 && source !== freeSpins?.symbol;
    const fields = `${symbolFields(symbol)}${isPlainAward ? ', jackpot: false' : ''}`;
    const code = source.code === undefined || source.names.length === 0 ? '' : ` # code ${source.code}`;
    return `  ${idOf(source)}: ${fields ? `{ ${fields} }` : '{}'}${code}`;
  });
  return [
    '# Made by "reelwright import". To change what it assumed, edit this file, or import again with the option.',
    ...reportLines(report).map((line) => `# ${line}`),
    'format: 1',
    `board: { reels: ${reels}, rows: ${rows} }`,
    `cap: ${cap} # the most that one round pays, in total bets`,
    '',
    `pay: ${pay}`,
    ...(credits === lines?.length ? [] : [`credits: ${credits} # in the total bet`]),
    ...(lines
      ? ['lines: # the row on each reel, 0 on top', ...lines.map((line) => `  - [${line.join(', ')}]`)]
      : []),
    '',
    'symbols: # pays are "count: credits", and scatterPays are in total bets',
    ...symbolLines,
    ...(freeSpins
      ? [
          '',
          'features:',
          '  freeSpins:',
          `    symbol: ${idOf(freeSpins.symbol)}`,
          `    count: ${freeSpins.count}`,
          `    spins: ${freeSpins.spins}`,
        ]
      : []),
    ...(further.length > 0
      ? [
          '',
          '# To play the further strips, take the # off these lines, and set each cost in bets.',
          '# modes:',
          ...further.map(
            (set) =>
              `#   ${/^[a-z]/.test(set) && set !== 'buy' ? set : `mode-${set}`}: { cost: 1.25, reels: ${stringify(set).trim()} }`,
          ),
        ]
      : []),
    '',
  ].join('\n');
}

function themeYaml(game: string, ids: Ids): string {
  const title = oneLine(game.replace(/[-_]+/g, ' ')).replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());
  const symbols = [...ids].flatMap(([symbol, id]) => {
    const name = symbol.names.at(-1)?.slice(0, TITLE_LENGTH) ?? id;
    const isMystery = !isPaying(symbol) && symbol.names.some(namesMystery);
    return name === id && !isMystery
      ? []
      : [[id, { ...(name !== id && { name }), ...(isMystery && { picture: 'mystery' }) }] as const];
  });
  return stringify({
    format: 1,
    title: title.slice(0, TITLE_LENGTH) || undefined,
    symbols: symbols.length > 0 ? new Map(symbols) : undefined,
  });
}

function stripsCsv(strips: readonly SheetSymbol[][], ids: Ids): string {
  const columns = strips.map((strip, reel) => [
    `Reel ${reel + 1}`,
    ...strip.map((symbol) => ids.get(symbol)),
  ]);
  const length = Math.max(...columns.map((column) => column.length));
  return Array.from({ length }, (_, row) => `${columns.map((column) => column[row] ?? '').join(',')}\n`).join(
    '',
  );
}

export function folderText(game: string, design: Design, sets: StripSets, report: ImportReport): TextFiles {
  const ids = idsOf(design);
  return {
    'math.yaml': mathYaml(design, ids, sets, report),
    ...Object.fromEntries([...sets].map(([set, strips]) => [stripFile(set), stripsCsv(strips, ids)])),
    'theme.yaml': themeYaml(game, ids),
  };
}
