import { defineMechanicClient, type EventOf, SCATTER, several, silent } from '../../mechanic/client.ts';
import type { events } from './rules.ts';
import {
  countFreeSpin,
  endFreeSpins,
  paintCounter,
  scatterTeases,
  showRetrigger,
  startFreeSpins,
} from './stage.ts';
import { words } from './text/en.ts';
import { foldEnd, foldRetrigger, foldSpin, foldStart } from './view.ts';

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'freeSpins',
  order: 50,
  words,
  events: {
    spinsWon: { kind: 'change', fold: () => ({}), shot: () => {}, speak: () => undefined },
    freeSpinsStart: {
      kind: 'featureStart',
      fold: foldStart,
      shot: startFreeSpins,
      speak: ({ cells, spins }, { text }) => words(text).spoken[cells.length > 0 ? 'won' : 'begin'](spins),
    },
    freeSpin: { kind: 'featureStep', fold: foldSpin, shot: countFreeSpin, speak: silent },
    retrigger: {
      kind: 'featureStep',
      fold: foldRetrigger,
      shot: showRetrigger,
      speak: ({ added }, { text }) => words(text).spoken.retrigger(added),
    },
    freeSpinsEnd: { kind: 'featureEnd', fold: foldEnd, shot: endFreeSpins, speak: silent },
  },
  symbols: ({ features: { free_spins: free } }) => (free ? { [free.symbol]: SCATTER } : {}),
  stage: {
    needs: ({ features }) => ({ crest: features.free_spins?.running_multiplier }),
    teases: scatterTeases,
    paint: { meters: paintCounter },
  },
  status({ view: { freeSpins, shown }, text, money }) {
    if (!freeSpins?.number) return undefined;
    return words(text).spoken.status(freeSpins.number, freeSpins.spins, money(shown.meter));
  },
  offer({ features: { free_spins: free }, foreign }, text, artwork) {
    if (foreign?.scatter)
      return { what: words(text).unstatedOffer, pictures: [{ src: artwork.symbol(foreign.scatter) }] };
    return (
      free && {
        what: words(text).offer(free.spins),
        pictures: several({ src: artwork.symbol(free.symbol) }, free.count),
      }
    );
  },
  help: () => import('./help.ts'),
});
