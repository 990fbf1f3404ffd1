import { defineMechanicClient, type EventOf, nameOf } from '../../mechanic/client.ts';
import { paintInsets, paintPillars } from './paint.ts';
import type { events } from './rules.ts';
import { clearPillars, showExpansion, showUncovering } from './stage.ts';
import { words } from './text/words.ts';
import { foldExpansion, foldUncovering } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'expandingWilds',
  order: 24,
  events: {
    wildsExpand: {
      kind: 'change',
      haltsSkip: true,
      fold: foldExpansion,
      shot: showExpansion,
      speak: ({ wilds }, { text }) =>
        words(text).expands(wilds.length, text.list(wilds.map(({ col }) => text.count(col + 1)))),
    },
    wildsUncover: {
      kind: 'change',
      fold: foldUncovering,
      shot: showUncovering,
      speak: ({ cells }, { config, text }) =>
        words(text).uncovers(text.list([...new Set(cells.map(({ cell }) => nameOf(config, cell.symbol)))])),
    },
  },
  follows: { board: { fold: () => ({ expandingWilds: undefined }), shot: clearPillars } },
  stage: { paint: { reels: paintPillars, overSymbols: paintInsets } },
  help: () => import('./help.ts'),
});
