import { defineMechanicClient, type EventOf, nameOf, silent } from '../../mechanic/client.ts';
import { COVER, PAGE } from './art.ts';
import type { events } from './rules.ts';
import { showChoice } from './stage/choice.ts';
import { keepSpreadLit, paintBadge, paintFrames } from './stage/scene.ts';
import { countLines, keepLines, markLandings, showSpread, showWithdrawal } from './stage/spread.ts';
import { words } from './text/words.ts';
import { foldPaid, foldSpread, foldUncovered, foldWithdrawal } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'specialSymbol',
  order: 55,
  events: {
    specialChosen: {
      kind: 'featureStep',
      fold: (_, { symbol }) => ({ specialSymbol: { symbol } }),
      shot: showChoice,
      speak: ({ symbol }, { config, text }) => words(text).chosen(nameOf(config, symbol)),
    },
    specialSpreads: {
      kind: 'change',
      haltsSkip: true,
      fold: foldSpread,
      shot: showSpread,
      speak: ({ symbol, reels }, { config, text }) =>
        words(text).spreads(nameOf(config, symbol), reels.length),
    },
    specialWithdraws: { kind: 'change', fold: foldWithdrawal, shot: showWithdrawal, speak: silent },
  },
  follows: {
    board: { fold: foldUncovered, shot: markLandings },
    wins: { fold: foldPaid, leadIn: countLines, shot: keepLines },
    freeSpinsEnd: { fold: () => ({ specialSymbol: undefined }) },
  },
  stage: {
    hasBadge: () => true,
    art: () => [COVER, PAGE],
    // The last reel slows for a full screen.
    teases: ({ board }, { specialSymbol }) =>
      specialSymbol ? [{ symbol: specialSymbol.symbol, count: board.reels }] : [],
    arrange: keepSpreadLit,
    paint: { reels: paintFrames, meters: paintBadge },
  },
  help: () => import('./help.tsx'),
});
