import { defineMechanicClient } from '../../mechanic/client.ts';
import { cellsBeside, paintCluster, soundClusters } from './stage.ts';
import { words } from './text/words.ts';

export default defineMechanicClient({
  name: 'clusters',
  order: 20,
  events: {},
  follows: { wins: { shot: soundClusters } },
  wins: {
    cluster: {
      paint: paintCluster,
      labelCells: cellsBeside,
      note: ({ cells }, text) => words(text).size(cells.length),
    },
  },
  stage: { needs: () => ({ outlinedWins: true, levelRows: true }) },
  help: () => import('./help.tsx'),
});
