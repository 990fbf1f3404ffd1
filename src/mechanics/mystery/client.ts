import {
  defineMechanicClient,
  type EventOf,
  nameOf,
  type Speech,
  type SymbolStyle,
  type View,
} from '../../mechanic/client.ts';
import type { events } from './rules.ts';
import { showOpening } from './stage.ts';
import { words } from './text/words.ts';

const CLOSED: SymbolStyle = { acts: { win: ['swell', 'shine'], land: ['shine'] }, isLeaving: true };

function foldOpening(view: View, { cells }: EventOf<'mysteryOpens'>): Partial<View> {
  return {
    cells: view.cells.map((column, col) =>
      column.map((cell, row) => cells.find((at) => at.col === col && at.row === row)?.cell ?? cell),
    ),
  };
}

function speakOpening({ cells }: EventOf<'mysteryOpens'>, { config, text }: Speech): string {
  const targets = cells.map(({ cell }) => cell.symbol);
  return [...new Set(targets)]
    .map((id) => words(text).opens(targets.filter((each) => each === id).length, nameOf(config, id)))
    .join(' ');
}

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'mystery',
  order: 18,
  events: { mysteryOpens: { kind: 'change', fold: foldOpening, shot: showOpening, speak: speakOpening } },
  symbols: ({ features }) =>
    Object.fromEntries(Object.keys(features.mystery?.symbols ?? {}).map((id) => [id, CLOSED])),
  help: () => import('./help.ts'),
});
