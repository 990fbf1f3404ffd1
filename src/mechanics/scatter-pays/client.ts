import { defineMechanicClient, SCATTER } from '../../mechanic/client.ts';
import { jackpotTeases, jackpotTiers, showJackpot } from './stage.ts';
import { words } from './text/words.ts';

// A paying scatter's win has the stage's plain look. A jackpot has a tier on the ladder and a banner.
export default defineMechanicClient({
  name: 'scatterPays',
  order: 10,
  events: {},
  wins: { jackpot: { announce: showJackpot, speak: (text) => `${words(text).jackpot}!` } },
  symbols: ({ jackpot_symbols }) => Object.fromEntries(jackpot_symbols.map((id) => [id, SCATTER])),
  stage: { prizes: jackpotTiers, teases: jackpotTeases },
  help: () => import('./help.tsx'),
});
