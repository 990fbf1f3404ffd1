import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Mode } from '../../engine/game.ts';
import { messageOf } from '../../engine/message-of.ts';
import { type Range, typedNumber } from './typed-number.ts';

/** A form's values, by label. */
export interface FormValues {
  text(name: string): string;
  all(name: string): string[];
  number(name: string, range: Range): number;
  /** Undefined if it was left empty. */
  optional(name: string, range: Range): number | undefined;
  mode(): Mode;
}

function valuesOf(form: HTMLFormElement): FormValues {
  const data = new FormData(form);
  const text = (name: string): string => String(data.get(name) ?? '').trim();
  return {
    text,
    all: (name) => data.getAll(name).map(String),
    number: (name, range) => typedNumber(name, text(name), range),
    optional: (name, range) => (text(name) ? typedNumber(name, text(name), range) : undefined),
    mode: () => text('Mode') || 'base',
  };
}

interface FormProps {
  action: string;
  /** What it throws is shown under the form. */
  onSubmit(values: FormValues): void;
  children: ComponentChildren;
}

export function Form({ action, onSubmit, children }: FormProps): JSX.Element {
  const [refusal, refuse] = useState('');
  return (
    <form
      class="row task-form"
      onSubmit={(event) => {
        event.preventDefault();
        try {
          onSubmit(valuesOf(event.currentTarget));
          refuse('');
        } catch (error) {
          refuse(messageOf(error));
        }
      }}
    >
      {children}
      <button type="submit" class="main">
        {action}
      </button>
      {refusal && (
        <p class="fault" role="alert">
          {refusal}
        </p>
      )}
    </form>
  );
}

export function TextField({
  name,
  start,
  hint,
  size = 6,
  onType,
}: {
  name: string;
  start?: string | number;
  hint?: string;
  size?: number;
  onType?(text: string): void;
}): JSX.Element {
  return (
    <label class="labelled">
      <span>{name}</span>
      <input
        name={name}
        size={size}
        defaultValue={String(start ?? '')}
        placeholder={hint}
        autocomplete="off"
        onInput={({ currentTarget }) => onType?.(currentTarget.value)}
      />
    </label>
  );
}

export function SelectField({
  name,
  options,
  start,
  onChoose,
}: {
  name: string;
  options: readonly string[];
  start?: string;
  onChoose?(option: string): void;
}): JSX.Element {
  const [chosen, choose] = useState(start);
  return (
    <label class="labelled">
      <span>{name}</span>
      <select
        name={name}
        aria-label={name}
        value={options.find((option) => option === chosen) ?? options[0]}
        onChange={({ currentTarget }) => {
          choose(currentTarget.value);
          onChoose?.(currentTarget.value);
        }}
      >
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}
