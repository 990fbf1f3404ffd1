import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Path } from '../../analysis/edits/yaml-edits.ts';
import type { MathSheet } from './math-sheet.ts';
import { PayShare } from './pay-share.tsx';

export interface FieldProps {
  sheet: MathSheet;
  path: Path;
}

/** Each control is named by its place in `math.yaml`, as an error names it. */
function marks({ sheet, path }: FieldProps): {
  class?: string;
  title?: string;
  'aria-label': string;
  'aria-invalid': boolean;
} {
  const [fault, warning] = [sheet.fault(path), sheet.warning(path)];
  return {
    class: warning && 'warned',
    title: fault ?? warning,
    'aria-label': path.join('.'),
    'aria-invalid': fault !== undefined,
  };
}

export function ValueInput(props: FieldProps): JSX.Element {
  const { sheet, path } = props;
  // The file gets the text less its spaces. Writing that back into the field would move the caret.
  const typed = useRef('');
  const text = typed.current.trim() === sheet.text(path) ? typed.current : sheet.text(path);
  return (
    <input
      {...marks(props)}
      data-draft
      size={Math.max(2, text.length)}
      autocomplete="off"
      value={text}
      onInput={({ currentTarget: { value } }) => {
        typed.current = value;
        sheet.type(path, value);
      }}
    />
  );
}

export function ChoiceInput(props: FieldProps & { options: readonly string[] }): JSX.Element {
  const { sheet, path, options } = props;
  return (
    <select
      {...marks(props)}
      value={sheet.text(path)}
      onChange={({ currentTarget }) => sheet.type(path, currentTarget.value)}
    >
      {[...new Set([...options, sheet.text(path)])].map((option) => (
        <option key={option}>{option}</option>
      ))}
    </select>
  );
}

/** An optional flag that is turned off leaves the file, since `false` would change the math's hash. */
export function FlagInput(props: FieldProps & { optional: boolean }): JSX.Element {
  const { sheet, path, optional } = props;
  return (
    <input
      {...marks(props)}
      type="checkbox"
      checked={sheet.text(path) === 'true' || sheet.isTable(path)}
      onChange={({ currentTarget: { checked } }) =>
        optional && !checked ? sheet.remove(path) : sheet.put(path, String(checked))
      }
    />
  );
}

/** A flag for which leaving it out is not the same as `false`. `unset` is the name of that third state. */
export function OpenFlagInput(props: FieldProps & { unset: string }): JSX.Element {
  const { sheet, path, unset } = props;
  return (
    <select
      {...marks(props)}
      value={sheet.text(path)}
      onChange={({ currentTarget: { value } }) => (value ? sheet.put(path, value) : sheet.remove(path))}
    >
      <option value="">{unset}</option>
      <option value="true">yes</option>
      <option value="false">no</option>
    </select>
  );
}

export function RemoveButton({ sheet, path }: FieldProps): JSX.Element {
  return (
    <button
      type="button"
      class="remove"
      title="Remove"
      aria-label={`Remove ${path.join('.')}`}
      onClick={() => sheet.remove(path)}
    >
      ×
    </button>
  );
}

export function FaultNote({ sheet, path }: FieldProps): JSX.Element | null {
  const fault = sheet.fault(path);
  return fault ? <p class="fault">{fault.slice(fault.indexOf(': ') + 2)}</p> : null;
}

/** Type a key and press Enter, and it is added with this value. */
export function KeyAdder({
  sheet,
  path,
  hint,
  value,
}: FieldProps & { hint: string; value: string }): JSX.Element {
  return (
    <input
      class="adder"
      size={hint.length}
      placeholder={hint}
      title="Type it, and press Enter"
      aria-label={`Add to ${path.join('.')}`}
      onKeyDown={({ key, currentTarget }) => {
        const name = currentTarget.value.trim();
        if (key !== 'Enter' || !name) return;
        currentTarget.value = '';
        sheet.add([...path, name], value);
      }}
    />
  );
}

/** Offers the symbols that a table lacks. The chosen one is added with this value. */
export function SymbolAdder({ sheet, path, value }: FieldProps & { value: string }): JSX.Element {
  return (
    <select
      class="adder"
      aria-label={`Add to ${path.join('.')}`}
      value=""
      onChange={({ currentTarget }) => sheet.add([...path, currentTarget.value], value)}
    >
      <option value="">+ symbol</option>
      {sheet
        .keys(['symbols'])
        .filter((id) => !sheet.has([...path, id]))
        .map((id) => (
          <option key={id}>{id}</option>
        ))}
    </select>
  );
}

interface EntriesProps extends FieldProps {
  adds: string;
  /** Set if its keys are symbols. */
  bySymbol?: boolean;
  remark?(value: number): string;
}

/** A table of numbers, such as pays by count or weights by value. */
export function Entries(props: EntriesProps): JSX.Element {
  const { sheet, path, adds, bySymbol, remark } = props;
  const paths = sheet.keys(path).map((key) => [...path, key]);
  return (
    <div class="entries">
      {paths.map((inner) => (
        <span key={inner.at(-1)} class="entry">
          <b>{inner.at(-1)}:</b>
          <ValueInput sheet={sheet} path={inner} />
          <small>{Number.isFinite(Number(sheet.text(inner))) && remark?.(Number(sheet.text(inner)))}</small>
          <PayShare path={inner} />
          <RemoveButton sheet={sheet} path={paths.length > 1 ? inner : path} />
        </span>
      ))}
      {sheet.inherits && paths.length === 0 && <small>none</small>}
      {bySymbol ? (
        <SymbolAdder sheet={sheet} path={path} value="1" />
      ) : (
        <KeyAdder sheet={sheet} path={path} hint={adds} value="1" />
      )}
      {[path, ...paths].map((inner) => (
        <FaultNote key={inner.join('.')} sheet={sheet} path={inner} />
      ))}
    </div>
  );
}
