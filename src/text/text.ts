import type { Words } from './en.ts';
import type { Numbers } from './numbers.ts';

/** The words and number formats of one language and currency. */
export type Text = Words & Numbers;
