import { defineMechanicClient } from '../../mechanic/client.ts';
import { paintPayline } from './stage.ts';

export default defineMechanicClient({
  name: 'lines',
  order: 20,
  events: {},
  wins: { line: { paint: paintPayline } },
  stage: { needs: ({ lines }) => ({ outlinedWins: lines.length > 0 }) },
  help: () => import('./help.tsx'),
});
