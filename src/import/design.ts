import { LIMITS } from '../engine/config/limits.ts';
import { EVERY_REEL } from './find/paytables.ts';
import type { ReelTable } from './find/reel-tables.ts';
import { linesOf, USUAL_ROWS } from './lines.ts';
import { type Options, Question, type Reading } from './options.ts';
import { withRole } from './roles.ts';
import { isPaying, labelOf, type SheetSymbol } from './symbols.ts';
import { namesFree } from './words.ts';

type Pay = NonNullable<Options['pay']>;

export interface DesignedSymbol {
  source: SheetSymbol;
  isWild: boolean;
  isScatter: boolean;
  /** A scatter's are in bets, and any other's in credits. */
  pays: [count: number, pay: number][];
}

/** The game that the tables and the assumptions make. */
export interface Design {
  reels: number;
  rows: number;
  pay: Pay;
  lines?: number[][];
  credits: number;
  cap: number;
  symbols: DesignedSymbol[];
  freeSpins?: { symbol: SheetSymbol; count: number; spins: number };
}

export interface Tables {
  symbols: SheetSymbol[];
  scatters: SheetSymbol[];
  reels: number;
  lines: ReelTable | undefined;
  hasFreeStrips: boolean;
}

const USUAL_TRIGGER = 3;
const USUAL_SPINS = 10;
const LEAST_CAP = 10_000;

function payOf({ symbols, scatters, reels, lines }: Tables, { options, assume }: Reading): Pay {
  if (options.pay === 'lines' && !lines) throw new Question('No table of lines was found.', 'pay', ['ways']);
  if (options.pay) return options.pay;
  const counts = symbols.flatMap((symbol) =>
    scatters.includes(symbol) ? [] : [...symbol.pays].flatMap(([count, pay]) => (pay > 0 ? count : [])),
  );
  const most = Math.max(...counts);
  if (most > reels) {
    throw new Question(
      `The paytable pays for ${most} of a symbol, but there are ${reels} reels. Either a reel is missing, or wins are not read from reel to reel.`,
      'pay',
      ['anywhere', 'clusters'],
    );
  }
  assume(
    lines
      ? 'Wins are paid on the lines, from the left.'
      : 'Wins are paid by ways, from the left, since no lines were found.',
    'pay',
  );
  return lines ? 'lines' : 'ways';
}

function rowsWithoutLines(pay: Pay, { options, assume }: Reading): number {
  if (pay !== 'ways' && !options.rows)
    throw new Question('The tables do not say how many rows the board has.', 'rows');
  assume(`The board has ${USUAL_ROWS} rows, as is usual.`, 'rows');
  return options.rows ?? USUAL_ROWS;
}

function paysOf(symbol: SheetSymbol, reels: number, { assume }: Reading): DesignedSymbol['pays'] {
  const all = [...symbol.pays].map(([count, pay]): [number, number] => [
    count === EVERY_REEL ? reels : count,
    pay,
  ]);
  const pays = all.filter(([, pay]) => pay > 0);
  const unpaid = all.filter(([count, pay]) => pay === 0 && count > (pays[0]?.[0] ?? Infinity));
  if (unpaid.length > 0) {
    assume(
      `${labelOf(symbol)} has no pay for ${unpaid.map(([count]) => count).join(' or ')}, so the pay for fewer applies.`,
    );
  }
  return pays;
}

function symbolsOf(tables: Tables, pay: Pay, credits: number, reading: Reading): DesignedSymbol[] {
  const { options, assume } = reading;
  const { symbols, scatters, reels } = tables;
  const wilds = withRole('wild', symbols, reading);
  if (scatters.some(isPaying))
    assume('Scatters pay anywhere, and their pays are in total bets.', 'scatter-pays');
  return symbols.map((source) => {
    const [isWild, isScatter] = [wilds.includes(source), scatters.includes(source)];
    const losesPays = isWild && !isScatter && pay !== 'lines' && isPaying(source);
    if (losesPays)
      assume(`The pays of ${labelOf(source)} are left out, since a wild has its own only on lines.`);
    if (!isWild && !isScatter && !isPaying(source))
      assume(`${labelOf(source)} pays nothing and does nothing. If it has a rule, add that to math.yaml.`);
    const unit = isScatter && options['scatter-pays'] === 'credits' ? credits : 1;
    const pays = losesPays ? [] : paysOf(source, reels, reading);
    return {
      source,
      isWild,
      isScatter,
      pays: pays.map(([count, each]) => [count, Number((each / unit).toPrecision(12))]),
    };
  });
}

function freeSpinsOf(
  { symbols, scatters, hasFreeStrips }: Tables,
  { options, assume }: Reading,
): Design['freeSpins'] {
  const spins = options['free-spins'] ?? (hasFreeStrips ? USUAL_SPINS : 'none');
  if (spins === 'none') {
    if (scatters.length > 0)
      assume('There are no free spins, since no strips for them were found.', 'free-spins');
    return undefined;
  }
  const symbol =
    (options.scatter ? undefined : scatters.find(({ names }) => names.some(namesFree))) ?? scatters[0];
  if (!symbol)
    throw new Question(
      'Free spins need a scatter to start them, and no symbol is named like one.',
      'scatter',
      symbols.map(labelOf),
    );
  assume(`The feature has ${spins} free spins.`, 'free-spins');
  assume(
    `${USUAL_TRIGGER} or more ${labelOf(symbol)} start the free spins, which have no retrigger and no multiplier.`,
  );
  return { symbol, count: USUAL_TRIGGER, spins };
}

/** A round number above what one spin is likely to pay, so that the cap leaves the designer's RTP as it is. */
function roomyCap(symbols: readonly DesignedSymbol[], winsPerCredit: number): number {
  const tops = symbols.map(
    ({ pays, isScatter }) => Math.max(0, ...pays.map(([, pay]) => pay)) * (isScatter ? 1 : winsPerCredit),
  );
  const most = tops.reduce((sum, top) => sum + top, 0);
  return Math.min(LIMITS.multiple, Math.max(LEAST_CAP, 10 ** Math.ceil(Math.log10(most))));
}

export function designOf(tables: Tables, reading: Reading): Design {
  const { options, assume } = reading;
  const { reels } = tables;
  const pay = payOf(tables, reading);
  const { lines, rows } = tables.lines
    ? linesOf(tables.lines, reading)
    : { lines: undefined, rows: rowsWithoutLines(pay, reading) };
  const credits = options.credits ?? lines?.length ?? 1;
  assume(
    lines
      ? `Pays are per line bet, so the total bet is ${credits} credit${credits > 1 ? 's' : ''}.`
      : 'Pays are in total bets, so the bet is 1 credit.',
    'credits',
  );
  const symbols = symbolsOf(tables, pay, credits, reading);
  const freeSpins = freeSpinsOf(tables, reading);
  const cap =
    options.cap ?? roomyCap(symbols, (lines?.length ?? (pay === 'ways' ? rows ** reels : 1)) / credits);
  assume(
    `The cap is ${cap.toLocaleString('en')} bets, which is set high so as to leave the RTP alone.`,
    'cap',
  );
  return { reels, rows, pay, lines, credits, cap, symbols, freeSpins };
}
