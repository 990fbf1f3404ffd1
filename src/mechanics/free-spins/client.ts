import { defineMechanicClient, type EventOf, several, silent } from '../../mechanic/client.ts';
import type { events } from './rules.ts';
import {
  countFreeSpin,
  dropSpinsWon,
  endFreeSpins,
  keepSpinsWon,
  multiplierOf,
  paintMeters,
  scatterTeases,
  showRetrigger,
  showSpinsWon,
  startFreeSpins,
} from './stage.ts';
import { words } from './text/en.ts';
import { foldEnd, foldRetrigger, foldSpin, foldSpinsWon, foldStart, withoutSpinsWon } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'freeSpins',
  order: 50,
  words,
  events: {
    spinsWon: {
      kind: 'change',
      haltsSkip: true,
      fold: foldSpinsWon,
      shot: showSpinsWon,
      speak: ({ added }, { text, view }) => words(text).spoken[view.freeSpins ? 'retrigger' : 'won'](added),
    },
    freeSpinsStart: {
      kind: 'featureStart',
      fold: foldStart,
      shot: startFreeSpins,
      speak({ cells, spins }, { text, config }) {
        const { spoken, multiplierRule } = words(text);
        const factor = config.features.free_spins?.multiplier;
        return (
          spoken[cells.length > 0 ? 'won' : 'begin'](spins) + (factor ? ` ${multiplierRule(factor)}` : '')
        );
      },
    },
    freeSpin: { kind: 'featureStep', fold: foldSpin, shot: countFreeSpin, speak: silent },
    retrigger: {
      kind: 'featureStep',
      fold: foldRetrigger,
      shot: showRetrigger,
      speak: ({ added }, { text, view }) => (view.spinsWon ? undefined : words(text).spoken.retrigger(added)),
    },
    freeSpinsEnd: { kind: 'featureEnd', fold: foldEnd, shot: endFreeSpins, speak: silent },
  },
  follows: { end: { fold: withoutSpinsWon, shot: dropSpinsWon } },
  factor: {
    name: (text) => words(text).unstatedOffer,
    sources: () => [{ spot: { badge: 'freeSpins' } }],
    act: (shot, _, at) => shot.pulse(multiplierOf(shot.scene), at),
  },
  stage: {
    needs: ({ features }) => ({ crest: features.free_spins?.running_multiplier }),
    hasBadge: ({ features }) => features.free_spins?.multiplier !== undefined,
    arrange: keepSpinsWon,
    teases: scatterTeases,
    paint: { meters: paintMeters },
  },
  status({ view: { freeSpins, shown }, text, money }) {
    if (!freeSpins?.number) return undefined;
    return words(text).spoken.status(freeSpins.number, freeSpins.spins, money(shown.meter));
  },
  offer({ features: { free_spins: free }, foreign }, text, artwork, { spins, feature }) {
    if (foreign?.scatter && feature)
      return { what: words(text).unstatedOffer, pictures: [{ src: artwork.symbol(foreign.scatter) }] };
    return (
      free && {
        what: words(text).spinCount(spins ?? free.spins),
        pictures:
          free.symbol === undefined ? [] : several({ src: artwork.symbol(free.symbol) }, free.count ?? 1),
      }
    );
  },
  asPrize: ({ features }, text, spins = features.free_spins?.spins ?? 0) => ({
    title: words(text).title,
    spins,
    name: words(text).spinCount(spins),
  }),
  help: () => import('./help.tsx'),
});
