import type { JSX } from 'preact';
import { z } from 'zod';
import { LIMITS } from '../../engine/config/limits.ts';
import {
  ChoiceInput,
  Entries,
  FaultNote,
  type FieldProps,
  FlagInput,
  RemoveButton,
  ValueInput,
} from './inputs.tsx';
import type { MathSheet } from './math-sheet.ts';
import { hintsOf, required, starterOf } from './starters.ts';

// These forms are made from the schema of math.yaml, so a new key needs no form of its own.

type Props = FieldProps & { schema: z.core.$ZodType };

const share: (part: number) => string = new Intl.NumberFormat('en', {
  style: 'percent',
  maximumSignificantDigits: 2,
}).format;

function inWords(key: string): string {
  return key
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/^./, (first) => first.toUpperCase());
}

function reelsIn(sheet: MathSheet): number {
  return Math.max(0, Math.min(LIMITS.reels, Math.trunc(Number(sheet.text(['board', 'reels']))) || 0));
}

function Weights({ sheet, path }: FieldProps): JSX.Element {
  const total = sheet.keys(path).reduce((sum, key) => sum + (Number(sheet.text([...path, key])) || 0), 0);
  return (
    <Entries sheet={sheet} path={path} adds="+ outcome" remark={(weight) => share(weight / (total || 1))} />
  );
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
  const { input, label = 'entry' } = hintsOf(schema);
  if (input === 'weights') return <Weights {...props} />;
  if (input === 'reels') return <ByReel {...props} />;
  if (input === 'symbol') return <ChoiceInput {...props} options={sheet.keys(['symbols'])} />;
  if (schema instanceof z.ZodRecord) return <Entries {...props} adds={`+ ${label}`} />;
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

function Property({ sheet, path, schema: given }: Props): JSX.Element | null {
  const props = { sheet, path };
  const optional = given instanceof z.ZodOptional;
  const schema = required(given);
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
  const remove = optional && !isFlag && <RemoveButton {...props} />;
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord || schema instanceof z.ZodArray) {
    return (
      <fieldset>
        <legend>
          {inWords(key)} {remove}
        </legend>
        {!(schema instanceof z.ZodRecord) && <FaultNote {...props} />}
        <Field {...props} schema={schema} />
      </fieldset>
    );
  }
  return (
    <>
      <span class="property">
        {inWords(key)}{' '}
        {isFlag ? <FlagInput {...props} optional={optional} /> : <Field {...props} schema={schema} />}{' '}
        {remove}
      </span>
      <FaultNote {...props} />
    </>
  );
}

export function Fields({ sheet, path, shape }: FieldProps & { shape: z.core.$ZodShape }): JSX.Element {
  return (
    <div class="fields">
      {Object.entries(shape).map(([key, schema]) => (
        <Property key={key} sheet={sheet} path={[...path, key]} schema={schema} />
      ))}
    </div>
  );
}
