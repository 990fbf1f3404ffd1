import { defineMechanicClient } from '../../mechanic/client.ts';

// Its wins have the stage's plain look, so all that it brings is its help.
export default defineMechanicClient({
  name: 'anywhere',
  order: 20,
  events: {},
  help: () => import('./help.ts'),
});
