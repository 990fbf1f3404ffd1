import { registerMechanicClient } from '../../src/mechanic/client/registry.ts';

for (const client of Object.values(
  import.meta.glob('../../src/mechanics/*/client.ts', { eager: true, import: 'default' }),
))
  registerMechanicClient(client);
