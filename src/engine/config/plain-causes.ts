import type { z } from 'zod';

const SHOWN = 40;
const NEEDS_QUOTES = 'Text that starts with #, ! or &, or is null, needs quotes';

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list, such as [1, 2]',
  object: 'fields, such as { name: value }',
  record: 'a table, such as { 3: 10 }',
};

function found(input: unknown): string {
  if (typeof input === 'object') return Array.isArray(input) ? 'a list' : 'a table';
  return typeof input === 'string' ? JSON.stringify(input.slice(0, SHOWN)) : String(input);
}

function oneOf(values: readonly unknown[]): string {
  return new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(values.map(String));
}

function outOfRange(input: unknown, bound: string): string {
  if (typeof input === 'string') return `has ${input.length} characters, and must have ${bound}`;
  if (Array.isArray(input)) return `has ${input.length} entries, and must have ${bound}`;
  return `must be ${bound}, not ${input}`;
}

/** A schema's complaint in a designer's words, for the fields that have none of their own. */
export function plainCause(issue: z.core.$ZodRawIssue): string | undefined {
  const { input } = issue;
  if (input === undefined) return 'missing';
  if (input === null) {
    const isText = issue.code === 'invalid_type' && issue.expected === 'string';
    return isText ? `has no value. ${NEEDS_QUOTES}` : 'has no value';
  }
  if (input === '' && issue.code === 'too_small') return `is empty. ${NEEDS_QUOTES}`;
  switch (issue.code) {
    case 'too_small':
      return outOfRange(input, `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`);
    case 'too_big':
      return outOfRange(input, `${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`);
    case 'invalid_value':
      return `expected ${oneOf(issue.values)}, found ${found(input)}`;
    case 'invalid_union':
      return Array.isArray(issue.options) ? `expected ${oneOf(issue.options)}` : undefined;
    case 'invalid_type': {
      const remedy = issue.expected === 'string' ? '. Put it in quotes' : '';
      return `expected ${KINDS[issue.expected] ?? issue.expected}, found ${found(input)}${remedy}`;
    }
    default:
      return undefined;
  }
}
