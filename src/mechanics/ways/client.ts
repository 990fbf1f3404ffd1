import { defineMechanicClient } from '../../mechanic/client.ts';
import { paintLitReels, paintWays, soundWays } from './stage.ts';
import { words } from './text/words.ts';

export default defineMechanicClient({
  name: 'ways',
  order: 20,
  events: {},
  follows: { wins: { shot: soundWays } },
  wins: {
    ways: { paint: paintWays, note: ({ ways = 1 }, text) => words(text).ways(ways, text.count(ways)) },
  },
  stage: { needs: () => ({ outlinedWins: true }), paint: { reels: paintLitReels } },
  help: () => import('./help.tsx'),
});
