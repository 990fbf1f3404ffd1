import type { Assumption } from './options.ts';
import { type Place, placeText } from './sheet.ts';

/** A table in the files. */
export interface Source {
  file: string;
  /** Null for a text file. */
  sheet: string | null;
  range: string;
}

/** What an import took from where, and what it assumed. */
export interface ImportReport {
  taken: (Source & { what: string; detail: string })[];
  assumed: Assumption[];
  /** Tables that were left alone. */
  unread: Source[];
}

export interface Section {
  title: string;
  items: Assumption[];
}

const UNREAD_SHOWN = 10;

export function sourceOf({ sheet, range }: Place): Source {
  return { file: sheet.file, sheet: sheet.name ?? null, range };
}

function sourceText({ file, sheet, range }: Source): string {
  return placeText({ sheet: { file, name: sheet ?? undefined, cells: [] }, range, title: '' });
}

export function sectionsOf({ taken, assumed, unread }: ImportReport): Section[] {
  const more = unread.length > UNREAD_SHOWN ? [`and ${unread.length - UNREAD_SHOWN} more`] : [];
  return [
    {
      title: 'Taken',
      items: taken.map((each) => ({ text: `${each.what}: ${sourceText(each)} (${each.detail})` })),
    },
    { title: 'Assumed', items: assumed },
    {
      title: 'Not read',
      items: [...unread.slice(0, UNREAD_SHOWN).map(sourceText), ...more].map((text) => ({ text })),
    },
  ].filter(({ items }) => items.length > 0);
}

/** For the terminal, and for the head of math.yaml. */
export function reportLines(report: ImportReport): string[] {
  return sectionsOf(report).flatMap(({ title, items }) => [
    `${title}:`,
    ...items.map(({ text, option }) => `  ${text}${option ? ` (--${option})` : ''}`),
  ]);
}
