import type { JSX } from 'preact';
import { z } from 'zod';
import { Entries, FaultNote, type FieldProps, RemoveButton, ValueInput } from './inputs.tsx';
import { hintsOf } from './starters.ts';

// Tables and lists of numbers, and the fields that are either a number or a table.

const share: (part: number) => string = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 2,
}).format;

export function isBySymbol(schema: z.core.$ZodType): boolean {
  return schema instanceof z.ZodRecord && hintsOf(schema.keyType).input === 'symbol';
}

/** Pays by count, weights by outcome and the like. A weight has its share beside it. */
export function NumberTable({ sheet, path, schema }: FieldProps & { schema: z.core.$ZodType }): JSX.Element {
  const { input, label = input === 'weights' ? 'outcome' : 'entry' } = hintsOf(schema);
  const total = sheet.keys(path).reduce((sum, key) => sum + (Number(sheet.text([...path, key])) || 0), 0);
  const remark = (weight: number): string => (input === 'weights' ? share(weight / (total || 1)) : '');
  return (
    <Entries sheet={sheet} path={path} adds={`+ ${label}`} remark={remark} bySymbol={isBySymbol(schema)} />
  );
}

/** A row of numbers. A new one starts as a copy of the last. */
export function NumberList({ sheet, path, label }: FieldProps & { label: string }): JSX.Element {
  const paths = sheet.keys(path).map((key) => [...path, key]);
  const last = Number(sheet.text([...path, paths.length - 1])) || 1;
  return (
    <div class="entries">
      {paths.map((inner) => (
        <span key={inner.at(-1)} class="entry">
          <ValueInput sheet={sheet} path={inner} />
          <RemoveButton sheet={sheet} path={paths.length > 1 ? inner : path} />
        </span>
      ))}
      <button
        type="button"
        class="adder"
        aria-label={`Add to ${path.join('.')}`}
        onClick={() => sheet.put([...path, paths.length], String(last))}
      >
        + {label}
      </button>
      {paths.map((inner) => (
        <FaultNote key={inner.at(-1)} sheet={sheet} path={inner} />
      ))}
    </div>
  );
}

/** The table among a union's options, if it is a number or a table. */
export function tableOf(schema: z.core.$ZodType): z.ZodRecord | undefined {
  if (!(schema instanceof z.ZodUnion) || !(schema.options[0] instanceof z.ZodNumber)) return undefined;
  return schema.options.find((option) => option instanceof z.ZodRecord);
}

/**
 * Turns a number into a table of one entry that means the same, or a table into the number of its first entry.
 * A table with `keyedBy` takes its key from that sibling field, and any other has the number as its key.
 */
export function TableSwitch({ sheet, path, table }: FieldProps & { table: z.ZodRecord }): JSX.Element {
  const { keyedBy } = hintsOf(table);
  const sibling = [...path.slice(0, -1), keyedBy ?? ''];
  const numberIn = (text: string): string => String(Number(text) || 1);
  const toTable = (): void => {
    const number = numberIn(sheet.text(path));
    if (keyedBy) sheet.change([sibling], [path, `{ ${numberIn(sheet.text(sibling))}: ${number} }`]);
    else sheet.put(path, `{ ${number}: 1 }`);
  };
  const toNumber = (): void => {
    const [key = ''] = sheet.keys(path);
    if (keyedBy) sheet.change([sibling, numberIn(key)], [path, numberIn(sheet.text([...path, key]))]);
    else sheet.put(path, numberIn(key));
  };
  const [name, onClick] = sheet.isTable(path)
    ? ['One number', toNumber]
    : [keyedBy ? `By ${keyedBy}` : 'By weight', toTable];
  return (
    <button type="button" class="adder" aria-label={`${name}: ${path.join('.')}`} onClick={onClick}>
      {name}
    </button>
  );
}
