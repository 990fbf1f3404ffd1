import { defineMechanicClient } from '../../mechanic/client.ts';
import { countWays, paintCounter, waysOf } from './counter.ts';
import { words } from './text/words.ts';
import { burstTiles, paintTile, TILE } from './tiles.ts';

export default defineMechanicClient({
  name: 'variableWays',
  order: 21,
  events: {},
  follows: {
    board: {
      shot: countWays,
      speak: ({ cells }, { config, text }) =>
        config.pay === 'ways' ? words(text).inPlay(text.count(waysOf(cells))) : '',
    },
    tumble: { shot: burstTiles },
  },
  stage: {
    hasBar: ({ pay }) => pay === 'ways',
    art: () => [TILE],
    backing: paintTile,
    paint: { meters: paintCounter },
  },
  help: () => import('./help.ts'),
});
