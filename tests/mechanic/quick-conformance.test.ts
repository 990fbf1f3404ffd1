import { expect, test } from 'vitest';
import { conformanceChecks } from '../../src/conformance/index.ts';
import { registeredClient } from '../../src/mechanic/client/registry.ts';
import { bank } from '../../src/mechanic/index.ts';
import { holdAndWin, multipliers } from '../../src/mechanics/built-in.ts';
import { CROWN, EMBER } from '../support/games.ts';

/** Hold and win, with something done to the result of its `quickPlay`. */
const withQuickPlay = (after) => ({
  ...holdAndWin,
  quickPlay(round, math) {
    const play = holdAndWin.quickPlay(round, math);
    return (...start) => after(play(...start), round);
  },
});

test.each([
  [
    'count rules that are those of another spin',
    { ...multipliers, countRules: (math) => multipliers.countRules(math, '') },
    CROWN,
    /played quickly and in full, (payout|nextDraw)/,
  ],
  [
    'a quick play that pays more',
    withQuickPlay((_, round) => bank(round, 1) ?? 0),
    EMBER,
    /played quickly and in full, payout/,
  ],
  ['luck whose mean is not 0', withQuickPlay((luck) => luck + 2000), EMBER, /must have a mean of 0/],
])('the kit fails %s', async (_, math, game, message) => {
  const checks = conformanceChecks({ math, client: registeredClient(math.name), games: [game], rounds: 100 });
  await expect(checks.find(({ name }) => name.includes('shortcuts')).run()).rejects.toThrow(message);
});
