import type { JSX } from 'preact';
import { z } from 'zod';
import type { FieldProps } from './inputs.tsx';
import { hintsOf, starterOf } from './starters.ts';

// Fields that can be written in several forms, each named with `fields.asForm`.

type Form = z.core.$ZodType;

export function formsOf(schema: z.core.$ZodType): readonly Form[] | undefined {
  return schema instanceof z.ZodUnion && schema.options.every((option) => hintsOf(option).form)
    ? schema.options
    : undefined;
}

/** The form that a field is written in, or else the first. */
export function writtenForm({ sheet, path }: FieldProps, forms: readonly Form[]): Form | undefined {
  const isList = !sheet.isTable(path) && sheet.keys(path).length > 0;
  const fits = (form: Form): boolean =>
    form instanceof z.ZodArray
      ? isList
      : form instanceof z.ZodNumber
        ? !isList && !sheet.isTable(path)
        : sheet.isTable(path);
  return forms.find(fits) ?? forms[0];
}

/** A button for each other form. A number, or one for each reel, starts from the largest that the field has now. */
export function FormSwitch({
  sheet,
  path,
  forms,
  reels,
}: FieldProps & { forms: readonly Form[]; reels: number }): JSX.Element {
  const keys = sheet.keys(path);
  const written = sheet.isTable(path)
    ? keys
    : [sheet.text(path), ...keys.map((key) => sheet.text([...path, key]))];
  const largest = Math.max(1, ...written.map((text) => Number(text) || 1));
  const yamlOf = (form: Form): string => {
    if (form instanceof z.ZodNumber) return String(largest);
    return hintsOf(form).input === 'reels'
      ? `[${Array(reels).fill(largest).join(', ')}]`
      : starterOf(form, reels);
  };
  const others = forms.filter((form) => form !== writtenForm({ sheet, path }, forms));
  return (
    <>
      {others.map((form) => {
        const name = hintsOf(form).form;
        return (
          <button
            key={name}
            type="button"
            class="adder"
            aria-label={`${name}: ${path.join('.')}`}
            onClick={() => sheet.put(path, yamlOf(form))}
          >
            {name}
          </button>
        );
      })}
    </>
  );
}
