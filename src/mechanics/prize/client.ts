import { defineMechanicClient, type EventOf, several } from '../../mechanic/client.ts';
import { artOf } from './art.ts';
import { prizeName } from './names.ts';
import type { events } from './rules.ts';
import { NAME } from './settings.ts';
import { endPrize, paintPrize, showDealt, startPrize } from './stage/shots.ts';
import { words } from './text/en.ts';
import { foldDealt, foldEnd, foldStart, jackpotTiers, showOf } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: NAME,
  // It paints over the meters of the other features.
  order: 70,
  words,
  events: {
    prizeStart: {
      kind: 'featureStart',
      fold: foldStart,
      shot: startPrize,
      speak: (_, { text, config }) => `${words(text).title[showOf(config)]}.`,
    },
    prizeDealt: {
      // The wheel shows its amount, so there is nothing to keep back for a count-up.
      kind: 'change',
      haltsSkip: true,
      fold: foldDealt,
      shot: showDealt,
      speak: (_, { text, config }) => words(text).spoken[showOf(config)],
    },
    prizeEnd: {
      kind: 'featureEnd',
      fold: foldEnd,
      shot: endPrize,
      speak: ({ win }, { text, config, view: { prize }, money }) =>
        prize?.dealt && words(text).spoken.dealt(prizeName(config, prize.dealt, text, () => money(win))),
    },
  },
  stage: {
    art: artOf,
    prizes: jackpotTiers,
    teases: ({ features: { prize } }, view) => (prize && view.features.length === 0 ? [prize] : []),
    paint: { meters: paintPrize },
  },
  offer: ({ features: { prize } }, text, artwork) =>
    prize && {
      what: words(text).offer[prize.show],
      pictures: several({ src: artwork.symbol(prize.symbol) }, prize.count),
    },
  asPrize: (config, text) => ({
    title: words(text).title[showOf(config)],
    name: words(text).title[showOf(config)],
  }),
  help: () => import('./help.tsx'),
});
