import type { JSX } from 'preact';
import { z } from 'zod';
import { LIMITS } from '../../engine/config/limits.ts';
import { FormSwitch, formsOf, writtenForm } from './form-switch.tsx';
import {
  ChoiceInput,
  FaultNote,
  type FieldProps,
  FlagInput,
  OpenFlagInput,
  RemoveButton,
  SymbolAdder,
  ValueInput,
} from './inputs.tsx';
import type { MathSheet } from './math-sheet.ts';
import { hintsOf, required, starterOf } from './starters.ts';
import { isBySymbol, NumberList, NumberTable, TableSwitch, tableOf } from './tables.tsx';

// These forms are made from the schema of math.yaml, so a new key needs no form of its own.

type Props = FieldProps & { schema: z.core.$ZodType };

function inWords(key: string): string {
  return key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

function reelsIn(sheet: MathSheet): number {
  return Math.max(0, Math.min(LIMITS.reels, Math.trunc(Number(sheet.text(['board', 'reels']))) || 0));
}

function List({ sheet, path, schema }: FieldProps & { schema: z.ZodArray }): JSX.Element {
  const keys = sheet.keys(path);
  const kinds = schema.element instanceof z.ZodDiscriminatedUnion ? schema.element.options : [schema.element];
  const items = kinds.map((kind) => {
    const { label, input } = hintsOf(kind);
    return [label ?? (input === 'symbol' ? 'symbol' : 'item'), starterOf(kind, reelsIn(sheet))] as const;
  });
  return (
    <>
      {keys.map((key) => (
        <div key={key} class="item">
          <Field sheet={sheet} path={[...path, key]} schema={schema.element} />
          <RemoveButton sheet={sheet} path={[...path, key]} />
          <FaultNote sheet={sheet} path={[...path, key]} />
        </div>
      ))}
      <div class="row">
        {items.map(([name, yaml]) => (
          <button
            key={name}
            type="button"
            class="adder"
            onClick={() => sheet.put([...path, keys.length], yaml)}
          >
            + {name}
          </button>
        ))}
      </div>
    </>
  );
}

/** A box for each reel. A list that is too short gets an empty box, and one that is too long can lose its last. */
function ByReel({ sheet, path }: FieldProps): JSX.Element {
  const keys = sheet.keys(path);
  const reels = Number(sheet.text(['board', 'reels']));
  const boxes = keys.length < reels ? [...keys, String(keys.length)] : keys;
  return (
    <span class="row">
      {boxes.map((key) => (
        <ValueInput key={key} sheet={sheet} path={[...path, key]} />
      ))}
      {reels > 0 && keys.length > reels && <RemoveButton sheet={sheet} path={[...path, keys.length - 1]} />}
    </span>
  );
}

function Field({ sheet, path, schema }: Props): JSX.Element | null {
  const props = { sheet, path };
  if (schema instanceof z.ZodObject) return <Fields {...props} shape={schema.shape} />;
  const { input, label = 'item' } = hintsOf(schema);
  if (input === 'reels') return <ByReel {...props} />;
  if (input === 'symbol') return <ChoiceInput {...props} options={sheet.keys(['symbols'])} />;
  if (schema instanceof z.ZodRecord) {
    return isBySymbol(schema) && schema.valueType instanceof z.ZodObject ? (
      <Replacements {...props} schema={schema.valueType} />
    ) : (
      <NumberTable {...props} schema={schema} />
    );
  }
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodNumber)
    return <NumberList {...props} label={label} />;
  if (schema instanceof z.ZodEnum) return <ChoiceInput {...props} options={schema.options.map(String)} />;
  if (schema instanceof z.ZodLiteral) return <b>{sheet.text(path)}</b>;
  if (schema instanceof z.ZodDiscriminatedUnion) {
    const kind = sheet.text([...path, 'kind']);
    const chosen = schema.options.find(
      (option) => option instanceof z.ZodObject && option.shape.kind.value === kind,
    );
    return chosen ? <Field {...props} schema={chosen} /> : null;
  }
  return schema instanceof z.ZodArray ? <List {...props} schema={schema} /> : <ValueInput {...props} />;
}

/** For each symbol listed, the fields that replace its own. */
function Replacements({ sheet, path, schema }: Props): JSX.Element {
  return (
    <>
      {sheet.keys(path).map((id) => (
        <div key={id} class="item">
          <b>{id}</b>
          <Field sheet={{ ...sheet, inherits: true }} path={[...path, id]} schema={schema} />
          <RemoveButton sheet={sheet} path={sheet.keys(path).length > 1 ? [...path, id] : path} />
          <FaultNote sheet={sheet} path={[...path, id]} />
        </div>
      ))}
      <SymbolAdder sheet={sheet} path={path} value="{}" />
    </>
  );
}

/** The fields among a union's options, if it is a flag or fields. */
function optionsOf(schema: z.core.$ZodType): z.ZodObject | undefined {
  if (!(schema instanceof z.ZodUnion) || !(schema.options[0] instanceof z.ZodBoolean)) return undefined;
  return schema.options.find((option) => option instanceof z.ZodObject);
}

/** A flag that has options once it is on. Without its last option, it is plain `true` again. */
function FlagWithOptions({ sheet, path, options }: FieldProps & { options: z.ZodObject }): JSX.Element {
  const remove: MathSheet['remove'] = (inner) =>
    inner.length === path.length + 1 && sheet.keys(path).length === 1
      ? sheet.put(path, 'true')
      : sheet.remove(inner);
  return (
    <fieldset>
      <legend>
        {inWords(String(path.at(-1)))} <FlagInput sheet={sheet} path={path} optional />
      </legend>
      <FaultNote sheet={sheet} path={path} />
      {(sheet.text(path) === 'true' || sheet.isTable(path)) && (
        <Fields sheet={{ ...sheet, remove }} path={path} shape={options.shape} />
      )}
    </fieldset>
  );
}

function Flag({ sheet, path, schema }: Props): JSX.Element {
  // A flag whose starter is `false` can be on without being written.
  const unset = sheet.inherits ? 'as usual' : hintsOf(required(schema)).starter === 'false' && 'by default';
  return unset ? (
    <OpenFlagInput sheet={sheet} path={path} unset={unset} />
  ) : (
    <FlagInput sheet={sheet} path={path} optional={schema instanceof z.ZodOptional} />
  );
}

function Property({ sheet, path, schema: given }: Props): JSX.Element | null {
  const props = { sheet, path };
  const optional = given instanceof z.ZodOptional;
  const [options, forms] = [optionsOf(required(given)), formsOf(required(given))];
  const table = forms ? undefined : tableOf(required(given));
  if (options) return <FlagWithOptions {...props} options={options} />;
  const schema =
    (forms && writtenForm(props, forms)) ?? (table && sheet.isTable(path) ? table : required(given));
  const key = String(path.at(-1));
  const isFlag = schema instanceof z.ZodBoolean;
  if (optional && !isFlag && !sheet.has(path)) {
    return (
      <button
        type="button"
        class="adder"
        aria-label={`Add ${path.join('.')}`}
        onClick={() => sheet.put(path, starterOf(schema, reelsIn(sheet)))}
      >
        + {inWords(key)}
      </button>
    );
  }
  const buttons = (
    <>
      {forms && <FormSwitch {...props} forms={forms} reels={reelsIn(sheet)} />}
      {table && <TableSwitch {...props} table={table} />} {optional && !isFlag && <RemoveButton {...props} />}
    </>
  );
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord || schema instanceof z.ZodArray) {
    return (
      <fieldset>
        <legend>
          {inWords(key)} {buttons}
        </legend>
        {!(schema instanceof z.ZodRecord) && <FaultNote {...props} />}
        <Field {...props} schema={schema} />
      </fieldset>
    );
  }
  return (
    <>
      <span class="property">
        {inWords(key)} {isFlag ? <Flag {...props} schema={given} /> : <Field {...props} schema={schema} />}{' '}
        {buttons}
      </span>
      <FaultNote {...props} />
    </>
  );
}

export function Fields({ sheet, path, shape }: FieldProps & { shape: z.core.$ZodShape }): JSX.Element {
  // A field is not offered while the keys of a table stand for it.
  const replaced = Object.entries(shape).map(([key, schema]) => {
    const table = tableOf(required(schema));
    return table && sheet.isTable([...path, key]) && hintsOf(table).keyedBy;
  });
  return (
    <div class="fields">
      {Object.entries(shape)
        .filter(([key]) => !replaced.includes(key) || sheet.has([...path, key]))
        .map(([key, schema]) => (
          <Property key={key} sheet={sheet} path={[...path, key]} schema={schema} />
        ))}
    </div>
  );
}
