import type { ForeignRule } from '../../../engine/foreign-rules.ts';
import type { HelpProps } from '../parts.tsx';

/** Whether the game's books bear a rule out. Without books, none is. */
export function holds({ config }: HelpProps, rule: ForeignRule): boolean {
  return config.foreign?.shown?.rules.includes(rule) === true;
}

/** One paragraph of those sentences that are not false. */
export function paragraph(...sentences: (string | false | undefined)[]): string {
  return sentences.filter(Boolean).join(' ');
}

/** The multipliers or prizes that the books show on a symbol. */
export function valuesOf({ config }: HelpProps, id: string): number[] {
  return new Map(Object.entries(config.foreign?.shown?.values ?? {})).get(id) ?? [];
}
