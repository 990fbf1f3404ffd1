import { defineMechanicClient, type EventOf, silent } from '../../mechanic/client.ts';
import type { events } from './rules.ts';
import { showTumble } from './stage.ts';
import { foldTumble } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'tumble',
  order: 30,
  events: { tumble: { kind: 'change', fold: foldTumble, shot: showTumble, speak: silent } },
  stage: { needs: ({ features }) => ({ quickWins: features.tumble }) },
  help: () => import('./help.ts'),
});
