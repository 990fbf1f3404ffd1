import { defineMechanicClient, type EventOf, silent } from '../../mechanic/client.ts';
import type { events } from './rules.ts';
import { showCharge, showMultiply } from './stage.ts';
import { factorCell, symbolStyles } from './symbol.ts';
import { foldCharge, foldMultiply } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'multipliers',
  order: 40,
  events: {
    charge: { kind: 'change', fold: foldCharge, shot: showCharge, speak: silent },
    multiply: { kind: 'win', fold: foldMultiply, shot: showMultiply, speak: silent },
  },
  symbols: symbolStyles,
  cell: factorCell,
  stage: { needs: ({ foreign }) => ({ crest: foreign?.running_multiplier }) },
  help: () => import('./help.tsx'),
});
