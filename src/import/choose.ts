import { type OptionName, Question } from './options.ts';
import { namesOf, type Place, placeText } from './sheet.ts';
import { folded } from './words.ts';

const LISTED = 8;

/** What an option may call a table, from the shortest to the fullest. */
function handlesOf(table: Place): string[] {
  const { sheet, range } = table;
  const { file, name } = sheet;
  const inSheet = name === undefined ? [] : [name, `${name}!${range}`, `${file}!${name}`];
  return [
    ...inSheet,
    file,
    file.replace(/^.*[/\\]/, ''),
    range,
    [file, name, range].filter(Boolean).join('!'),
    ...namesOf(table),
  ];
}

export function isCalled(table: Place, wanted: string | undefined): boolean {
  return wanted !== undefined && handlesOf(table).some((handle) => folded(handle) === folded(wanted));
}

export function whichOf(
  tables: readonly Place[],
  cause: string,
  option: OptionName,
  more: string[] = [],
): Question {
  const listed = tables.slice(0, LISTED);
  const handles = listed.flatMap(
    (table) =>
      handlesOf(table).find((handle) =>
        tables.every((other) => other === table || !isCalled(other, handle)),
      ) ?? [],
  );
  const rest = tables.length > LISTED ? `; and ${tables.length - LISTED} more` : '';
  return new Question(`${cause}: ${listed.map(placeText).join('; ')}${rest}.`, option, [...handles, ...more]);
}

/** The one table that an option names. */
export function calledFor<Table extends Place>(
  tables: readonly Table[],
  option: OptionName,
  wanted: string,
): Table {
  const [table, other] = tables.filter((each) => isCalled(each, wanted));
  if (table && !other) return table;
  throw whichOf(
    tables,
    `"${wanted}" names ${table ? 'more than one' : 'none'} of the tables that fit`,
    option,
  );
}

/** Whether the nearest of a table's names that speaks for either side speaks for the first. */
export function isNamed(
  table: Place,
  fits: (name: string) => boolean,
  rival: (name: string) => boolean = () => false,
): boolean {
  return fits(namesOf(table).find((name) => fits(name) !== rival(name)) ?? '');
}

export function withoutCopies<Table>(
  tables: readonly Table[],
  contentOf: (table: Table) => unknown,
): Table[] {
  const contents = tables.map((table) => JSON.stringify(contentOf(table)));
  return tables.filter((_, at) => contents.indexOf(contents[at] ?? '') === at);
}
