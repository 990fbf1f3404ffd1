import { z } from 'zod';
import { LIMITS } from '../engine/config/limits.ts';
import { GameError } from '../engine/game-error.ts';

const text = z.string();
const upTo = (most: number): z.ZodType<number, string> =>
  text.regex(/^\d+$/).transform(Number).pipe(z.number().min(1).max(most));
const names = text.transform((list) => (list === 'none' ? [] : list.split(',').map((name) => name.trim())));

const schema = z
  .object({
    pay: z.enum(['lines', 'ways', 'anywhere', 'clusters']),
    rows: upTo(LIMITS.rows),
    'first-row': z.enum(['0', '1']).transform(Number),
    credits: upTo(LIMITS.credits),
    cap: upTo(LIMITS.multiple),
    wild: names,
    scatter: names,
    blank: names,
    'scatter-pays': z.enum(['bets', 'credits']),
    'free-spins': z.literal('none').or(upTo(LIMITS.boughtSpins)),
    paytable: text,
    lines: text,
    base: text,
    free: text,
    'reels-in': z.enum(['columns', 'rows']),
    header: z.enum(['yes', 'no']),
    decimal: z.enum(['point', 'comma']),
  })
  .partial();

export type Options = z.infer<typeof schema>;
export type OptionName = keyof Options;
/** As they are typed, on the command line or in the studio. */
export type TypedOptions = Partial<Record<string, string>>;

/** What each option takes, and what it settles. */
export const OPTIONS: Record<OptionName, [value: string, meaning: string]> = {
  pay: ['lines|ways|anywhere|clusters', 'how wins are found'],
  rows: [`1-${LIMITS.rows}`, 'the rows of the board'],
  'first-row': ['0|1', 'the number that the lines give the top row'],
  credits: [`1-${LIMITS.credits}`, 'how many credits of the paytable the total bet is'],
  cap: [`1-${LIMITS.multiple}`, 'the most that a round pays, in bets'],
  wild: ['symbols|none', 'the wilds, with commas between them'],
  scatter: ['symbols|none', 'the scatters; the first starts any free spins'],
  blank: ['symbols', 'symbols on the strips that the paytable leaves out, and that pay nothing'],
  'scatter-pays': ['bets|credits', "what a scatter's pays are in"],
  'free-spins': [`1-${LIMITS.boughtSpins}|none`, 'how many free spins the scatters start'],
  paytable: ['table', 'the paytable, by its file, sheet, title or range'],
  lines: ['table', 'the lines'],
  base: ['table', 'the base strips'],
  free: ['table|none', 'the strips of the free spins'],
  'reels-in': ['columns|rows', 'how the reels lie in strips that have no header'],
  header: ['yes|no', 'whether a first row of 1, 2, 3… numbers the reels'],
  decimal: ['point|comma', 'the decimal mark of pays that are text'],
};

/** The files can be read in more than one way, and an option settles which. */
export class Question extends GameError {
  readonly reason: string;
  readonly option: OptionName;
  readonly choices: readonly string[];

  constructor(reason: string, option: OptionName, choices: readonly string[] = []) {
    const flags = choices.map((choice) => `--${option} ${/^[\w:.]+$/.test(choice) ? choice : `"${choice}"`}`);
    super(`${reason} Settle it with ${flags.join(' or ') || `--${option} <${OPTIONS[option][0]}>`}.`);
    this.reason = reason;
    this.option = option;
    this.choices = choices;
  }

  // `GameError` knows its own by their name, which this class shares.
  static override [Symbol.hasInstance](value: unknown): value is Question {
    return value instanceof Error && 'choices' in value;
  }
}

export function readOptions(typed: TypedOptions): Options {
  const given = Object.entries(typed).flatMap(([name, value]) =>
    value?.trim() ? [[name, value.trim()]] : [],
  );
  const { data, error } = schema.safeParse(Object.fromEntries(given));
  if (data) return data;
  const [name, [value] = []] =
    Object.entries(OPTIONS).find(([each]) => each === error.issues[0]?.path[0]) ?? [];
  throw new GameError(`The option "${name}" takes ${value?.replaceAll('|', ' or ')}.`);
}

/** Something that the tables do not say, and the option that says otherwise. */
export interface Assumption {
  text: string;
  option?: OptionName;
}

/** What each step of an import works with. */
export interface Reading {
  options: Options;
  /** Records an assumption, unless its option was given. */
  assume(text: string, option?: OptionName): void;
}
