import { defineMechanicClient } from '../../mechanic/client.ts';
import { paintScatterWin, ringScatters, scatterTeases, tellScatters } from './scatter-wins.ts';
import { jackpotTeases, jackpotTiers, showJackpot } from './stage.ts';
import { words } from './text/words.ts';

// A paying scatter's win is shown among the ordinary ones. A jackpot has a tier on the ladder and a banner.
export default defineMechanicClient({
  name: 'scatterPays',
  order: 10,
  events: {},
  follows: { wins: { shot: ringScatters, speak: tellScatters } },
  wins: {
    anywhere: { paint: paintScatterWin },
    jackpot: { announce: showJackpot, speak: (text) => `${words(text).jackpot}!` },
  },
  stage: { prizes: jackpotTiers, teases: (config) => [...jackpotTeases(config), ...scatterTeases(config)] },
  help: () => import('./help.tsx'),
});
