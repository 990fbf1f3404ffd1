import { z } from 'zod';
import { asWritten } from '../engine/config/board-schema.ts';
import { mathSchema } from '../engine/config/math-schema.ts';
import type { Mechanic } from '../engine/config/mechanic.ts';
import type { GameMath } from '../engine/game.ts';

type Schema = z.core.JSONSchema._JSONSchema;

/** A key of `math.yaml` that holds no further keys of the schema's. `*` in its path is any item of a list or a table. */
export interface Option {
  path: string[];
  /** The words that it may hold. */
  choices: unknown[];
}

function optionsIn(schema: Schema | Schema[] | undefined, path: string[]): Option[] {
  if (typeof schema !== 'object' || Array.isArray(schema)) return [];
  const branches = schema.anyOf ?? schema.oneOf;
  if (branches) return branches.flatMap((branch) => optionsIn(branch, path));
  const fields = Object.entries(schema.properties ?? {});
  if (fields.length > 0) return fields.flatMap(([key, field]) => optionsIn(field, [...path, key]));
  const inner = optionsIn(schema.items ?? schema.additionalProperties, [...path, '*']);
  if (inner.some((option) => option.path.at(-1) !== '*')) return inner;
  return [{ path, choices: schema.enum ?? ('const' in schema ? [schema.const] : []) }];
}

/** A mechanic's options, by their paths with dots between the keys. */
export function optionsOf({ name, schema: keys = {} }: Mechanic): Map<string, Option> {
  const { settings, symbol = {}, game = {}, addsTo = {} } = keys;
  // What other mechanics add to its settings is theirs to explain.
  const own = typeof settings === 'function' ? settings({ added: {}, symbol: z.object({}) }) : settings;
  const parts: [string[], z.core.$ZodShape][] = [
    [['features'], own ? { [name]: own } : {}],
    [['symbols', '*'], symbol],
    [[], game],
    ...Object.entries(addsTo).map(([other, shape]): [string[], z.core.$ZodShape] => [
      ['features', other],
      shape,
    ]),
  ];
  const options = new Map<string, Option>();
  for (const [start, part] of parts) {
    if (Object.keys(part).length === 0) continue;
    const schema = z.toJSONSchema(z.object(part), { io: 'input', unrepresentable: 'any' });
    for (const { path, choices } of optionsIn(schema, start)) {
      const known = options.get(path.join('.'))?.choices ?? [];
      options.set(path.join('.'), { path, choices: [...known, ...choices] });
    }
  }
  return options;
}

function entriesOf(value: unknown): [string, unknown][] {
  return typeof value === 'object' && value !== null ? Object.entries(value) : [];
}

/** A copy of a list or a table with one entry changed. Undefined takes the entry out. */
function withEntry(whole: unknown, key: string, value: unknown): unknown {
  const entries = entriesOf(whole)
    .map(([each, old]) => [each, each === key ? value : old] as const)
    .filter(([, kept]) => kept !== undefined);
  return Array.isArray(whole) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}

/** Values to try in place of one. Undefined stands for leaving it out. */
function* otherValues(value: unknown, words: readonly unknown[]): Generator<unknown> {
  yield undefined;
  if (typeof value === 'boolean') yield !value;
  if (typeof value === 'number') yield* [value + 1, value - 1, value * 2, value / 2];
  if (typeof value === 'string') yield* words;
  for (const [key, item] of entriesOf(value)) {
    // A table's keys may be its outcomes, as in `value: weight`.
    if (!Array.isArray(value) && Number(key) > 0) {
      yield Object.fromEntries([...entriesOf(withEntry(value, key, undefined)), [Number(key) + 1, item]]);
    }
    for (const other of otherValues(item, words)) yield withEntry(value, key, other);
  }
}

function* changedAt(value: unknown, path: readonly string[], words: readonly unknown[]): Generator<unknown> {
  const [step, ...rest] = path;
  if (step === undefined) return yield* otherValues(value, words);
  for (const [key, item] of entriesOf(value)) {
    if (item === undefined || (step !== '*' && step !== key)) continue;
    for (const changed of changedAt(item, rest, words)) yield withEntry(value, key, changed);
  }
}

export function isSet(math: GameMath, { path }: Option): boolean {
  return !changedAt(math, path, []).next().done;
}

/** The same math with this option changed, in each way that the schema allows. */
export function* variations({ reels, ...file }: GameMath, { path, choices }: Option): Generator<GameMath> {
  for (const changed of changedAt(file, path, [...choices, ...Object.keys(file.symbols)])) {
    const { data } = mathSchema().safeParse(withEntry(changed, 'board', asWritten(file.board)));
    if (data) yield { ...data, reels };
  }
}
