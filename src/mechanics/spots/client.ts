import { defineMechanicClient, type Shot } from '../../mechanic/client.ts';
import { BADGE, TILE } from './art.ts';
import { FEATURE, MARKED } from './settings.ts';
import { changeSpots, paintBadges, paintTiles, spotFactor } from './stage.ts';
import { words } from './text/words.ts';
import { foldBoard, foldWins, raisedBy, showHeld, withoutSpots } from './view.ts';

/** Milliseconds into a tumble at which the shards of its winners have cleared their cells. */
const BURST = 180;

const fade = (shot: Shot): void => changeSpots(shot, 0, false);
const CLEAR = { fold: withoutSpots, shot: fade };

export default defineMechanicClient({
  name: 'spots',
  order: 34,
  events: {},
  follows: {
    board: { fold: foldBoard, shot: fade },
    wins: {
      fold: foldWins,
      shot: (shot) => changeSpots(shot, shot.end, true),
      speak(event, { text }) {
        const factors = raisedBy(event).map(({ factor }) => factor);
        if (factors.length === 0) return undefined;
        const highest = Math.max(...factors);
        return highest === MARKED ? words(text).marked : words(text).risen(text.count(highest));
      },
    },
    tumble: { fold: showHeld, shot: (shot) => changeSpots(shot, BURST, true) },
    freeSpinsStart: CLEAR,
    freeSpinsEnd: CLEAR,
    end: CLEAR,
  },
  factor: spotFactor,
  card: ({ features }, feature) =>
    feature === FEATURE && features.spots?.keep ? { rule: (text) => words(text).card } : undefined,
  stage: { art: () => [TILE, BADGE], paint: { reels: paintTiles, overSymbols: paintBadges } },
  help: () => import('./help.tsx'),
});
