import { calledFor, isNamed, whichOf, withoutCopies } from './choose.ts';
import type { ReelTable } from './find/reel-tables.ts';
import { hasStraightLine, type Survey } from './find/survey.ts';
import { Question, type Reading } from './options.ts';
import { placeText } from './sheet.ts';
import { namesLines } from './words.ts';

/** The table of lines, or none for a game without. One that is meant as lines but cannot be read is never passed over. */
export function chooseLines(
  { lines, others }: Survey,
  reels: number,
  { options, assume }: Reading,
): ReelTable | undefined {
  if (options.pay && options.pay !== 'lines') return undefined;
  const fitting = lines.flatMap((ways) => {
    const fit = ways.filter((table) => table.reels.length === reels);
    return fit.find(hasStraightLine) ?? fit[0] ?? [];
  });
  if (fitting.length === 0) {
    const misfit = lines[0]?.[0];
    if (misfit)
      throw new Question(
        `${placeText(misfit)}: looks like lines over ${misfit.reels.length} reels, but the strips have ${reels}. Mend it, or do without lines.`,
        'pay',
        ['ways'],
      );
    const named = others.find((table) => isNamed(table, namesLines));
    if (named)
      throw new Question(
        `${placeText(named)}: is named like lines, but does not give each line's row on each reel as a number. Mend it, or do without lines.`,
        'pay',
        ['ways'],
      );
    return undefined;
  }
  if (options.lines) return calledFor(fitting, 'lines', options.lines);
  const tables = withoutCopies(fitting, (table) => table.reels.map((reel) => reel.map(({ text }) => text)));
  if (tables.length === 1) return tables[0];
  const [named, other] = tables.filter((table) => isNamed(table, namesLines));
  if (!named || other) throw whichOf(tables, 'More than one table could be the lines', 'lines');
  assume(
    `Of ${tables.length} tables that could be the lines, it is ${placeText(named)}, by its name.`,
    'lines',
  );
  return named;
}
