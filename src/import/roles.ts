import { GameError } from '../engine/game-error.ts';
import type { Reading } from './options.ts';
import { quoted } from './sheet.ts';
import { keyOf, labelOf, type SheetSymbol } from './symbols.ts';
import { namesScatter, namesWild } from './words.ts';

const NAMES = { wild: namesWild, scatter: namesScatter };

/** Of a note, only the start counts: "Wild, but not for the scatter" makes no scatter. */
function rolesIn(note: string): string[] {
  const [, first = '', second = ''] = /^(\p{L}{4,})(?: ?(?:[/+&]|and|und|y) ?(\p{L}{4,}))?/u.exec(note) ?? [];
  return [first, second];
}

/** The wilds or the scatters: those that the option lists, or else those whose name or note says so. */
export function withRole(
  role: 'wild' | 'scatter',
  symbols: readonly SheetSymbol[],
  { options, assume }: Reading,
): SheetSymbol[] {
  const listed = options[role]?.map((wanted) => {
    const symbol =
      symbols.find(({ names }) => names.some((name) => keyOf(name) === keyOf(wanted))) ??
      symbols.find(({ code }) => String(code) === wanted);
    if (symbol) return symbol;
    throw new GameError(
      `The ${role} ${quoted(wanted)} is not among the symbols, which are ${symbols.map(labelOf).join(', ')}.`,
    );
  });
  if (listed) return listed;
  const noted = symbols.filter(({ notes }) => notes.flatMap(rolesIn).some(NAMES[role]));
  const found = noted.length > 0 ? noted : symbols.filter(({ names }) => names.some(NAMES[role]));
  const [one, several] = role === 'wild' ? ['wild', 'wild'] : ['a scatter', 'scatters'];
  const subject = `${found.map(labelOf).join(' and ')} ${found.length > 1 ? `are ${several}` : `is ${one}`}`;
  const cause = noted.length > 0 ? 'as the paytable notes' : 'by name';
  assume(
    found.length > 0 ? `${subject}, ${cause}.` : `There is no ${role}, since no symbol is named like one.`,
    role,
  );
  return found;
}
