import { hasMeans, meansSolver } from '../analysis/exact/solve.ts';
import { stripFile, type TextFiles } from '../engine/config/game-files.ts';
import { LIMITS } from '../engine/config/limits.ts';
import { loadGame } from '../engine/config/load-game.ts';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { chooseLines } from './choose-lines.ts';
import { chooseCodes, withCodes } from './codes.ts';
import { designOf } from './design.ts';
import { findPaytables } from './find/paytables.ts';
import { type Survey, surveyOf } from './find/survey.ts';
import { folderText } from './folder-text.ts';
import { refuseMany } from './limits.ts';
import { type Assumption, type Reading, readOptions, type TypedOptions } from './options.ts';
import { type ImportReport, sourceOf } from './report.ts';
import { withRole } from './roles.ts';
import { type Place, placeText, type Sheet } from './sheet.ts';
import { nameSets, stripsOf } from './strips.ts';
import { choosePaytables, isPaying, labelOf, type SheetSymbol, symbolsOf } from './symbols.ts';

export interface Imported extends ImportReport {
  files: TextFiles;
  mathHash: string;
  /** Exact, and without the cap. Null where the game has no algebra. */
  rtp: number | null;
}

/** An RTP outside this range speaks of a wrong assumption, or of a rule that the tables do not hold. */
const LIKELY_RTP = [0.8, 1] as const;

export function rtpText(rtp: number | null): string {
  if (rtp === null) return 'This game has no exact RTP, so it must be measured.';
  const figure = `The exact RTP is ${(100 * rtp).toFixed(4)}%, before the cap.`;
  return rtp >= LIKELY_RTP[0] && rtp <= LIKELY_RTP[1]
    ? figure
    : `${figure} That is unusual: check the assumptions, and add any rule that the tables do not hold.`;
}

function noStrips({ others }: Survey, symbols: readonly SheetSymbol[]): GameError {
  const seen = others[0] ? ` The table in ${placeText(others[0])} has too few of them.` : '';
  const codes = symbols.some(({ code }) => code !== undefined)
    ? ''
    : ' If the strips hold codes, give the paytable a column of those.';
  return new GameError(
    `No strips were found. They need a column or a row for each reel, filled with the paytable's symbols: ${symbols.map(labelOf).join(', ')}.${seen}${codes}`,
  );
}

function loaded(id: string, files: TextFiles): Game {
  try {
    return loadGame(id, files);
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    throw new GameError(
      `The tables make a game that is refused:\n${error.message.replace(/^math\.yaml line \d+, /gm, '')}`,
    );
  }
}

/** Makes the text of a game folder from the tables on these sheets. Throws a `Question` where an option must settle something. */
export function importGame(id: string, sheets: readonly Sheet[], typed: TypedOptions = {}): Imported {
  const options = readOptions(typed);
  const assumed: Assumption[] = [];
  const reading: Reading = {
    options,
    assume(text, option) {
      if (!option || !(option in options)) assumed.push({ text, option });
    },
  };

  const found = sheets.flatMap(findPaytables);
  refuseMany(found, 'paytables');
  const paytables = choosePaytables(found, reading);
  const paid = paytables.flatMap((table) => symbolsOf(table, options));
  const codes = chooseCodes(sheets, found, paid);
  const listed = codes ? withCodes(paid, codes) : paid;
  const explained = codes ? [...found, codes] : found;
  const survey = surveyOf(sheets, explained, listed, options);

  refuseMany(survey.lines, 'tables of lines');
  if (survey.strips.length === 0) throw noStrips(survey, listed);
  const strips = new Map(survey.strips.map((table) => [table, stripsOf(table, survey.lookup, listed)]));
  const landing = new Set([...strips.values()].flat(2));
  const symbols = [
    ...new Set([...listed.filter((symbol) => isPaying(symbol) || landing.has(symbol)), ...landing]),
  ];
  if (symbols.length > LIMITS.symbols)
    throw new GameError(`The tables have ${symbols.length} symbols, over the limit of ${LIMITS.symbols}.`);

  const absent = symbols.filter((symbol) => !landing.has(symbol));
  if (absent.length > 0)
    reading.assume(`No strip has ${absent.map(labelOf).join(' or ')}, whose pays are kept.`);

  const scatters = withRole('scatter', symbols, reading);
  const sets = nameSets(survey.strips, scatters.length > 0, reading);
  const reels = sets.get('base')?.reels.length ?? 0;
  const lines = chooseLines(survey, reels, reading);
  const known: Place[] = [...explained, ...survey.strips, ...survey.lines.flat()];
  const idle = sheets.find(({ file }) => !known.some(({ sheet }) => sheet.file === file));
  if (idle)
    throw new GameError(
      `${idle.file}: holds no paytable, no lines, and no strips of the paytable's symbols. Mend it, or leave it out.`,
    );
  const design = designOf({ symbols, scatters, reels, lines, hasFreeStrips: sets.has('free') }, reading);

  const stripSets = new Map([...sets].map(([set, table]) => [set, strips.get(table) ?? []]));
  for (const set of sets.keys()) {
    if (set !== 'base' && set !== 'free')
      reading.assume(`Nothing plays ${stripFile(set)} until a mode in math.yaml names it.`);
  }
  const report: ImportReport = {
    taken: [
      ...paytables.map((table) => ({
        what: 'paytable',
        ...sourceOf(table),
        detail: `${table.rows.length} symbol${table.rows.length > 1 ? 's' : ''}`,
      })),
      ...(codes ? [{ what: 'codes', ...sourceOf(codes), detail: `${codes.entries.length} symbols` }] : []),
      ...[...sets].map(([set, table]) => ({
        what: `${set} strips`,
        ...sourceOf(table),
        detail: `${reels} reels in ${table.inRows ? 'rows' : 'columns'}, with ${stripSets
          .get(set)
          ?.map(({ length }) => length)
          .join(', ')} stops`,
      })),
      ...(lines ? [{ what: 'lines', ...sourceOf(lines), detail: `${design.lines?.length} in all` }] : []),
    ],
    assumed,
    unread: [
      ...found.filter((table) => !paytables.includes(table)),
      ...survey.lines.flatMap((ways) => (lines && ways.includes(lines) ? [] : (ways[0] ?? []))),
      ...survey.others,
    ].map(sourceOf),
  };
  const files = folderText(id, design, stripSets, report);
  const { math, mathHash } = loaded(id, files);
  return {
    ...report,
    files,
    mathHash,
    rtp: hasMeans(math) ? meansSolver(math)(math.reels, 'base').rtp : null,
  };
}
