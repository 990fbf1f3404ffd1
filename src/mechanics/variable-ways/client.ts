import { defineMechanicClient } from '../../mechanic/client.ts';

export default defineMechanicClient({
  name: 'variableWays',
  order: 21,
  events: {},
  help: () => import('./help.ts'),
});
