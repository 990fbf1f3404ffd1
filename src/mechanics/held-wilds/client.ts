import {
  defineMechanicClient,
  type EventOf,
  type MechanicClient,
  type Position,
  type Speech,
} from '../../mechanic/client.ts';
import { LOCK, paintFrames, paintLocks, paintSign } from './paint.ts';
import type { events } from './rules.ts';
import { announceRespin, holdWilds, releaseWilds, spinBehind } from './stage.ts';
import { words } from './text/words.ts';
import { foldBoard, foldHeld, foldRespin, letGo } from './view.ts';

/** It tells only of a change, so that a free spin's number is not drowned out. */
function speakHeld({ wilds, gone = [] }: EventOf<'wildsHeld'>, { text, view }: Speech): string | undefined {
  const said = words(text);
  const reelsOf = (cells: readonly Position[]): [number, string] => {
    const reels = [...new Set(cells.map(({ col }) => text.count(col + 1)))];
    return [reels.length, text.list(reels)];
  };
  const walkers = wilds.filter(({ from }) => from);
  const staying = wilds.filter(({ from }) => !from);
  const isNews = staying.some(
    ({ col, row }) => !view.heldWilds?.wilds.some((held) => held.col === col && held.row === row),
  );
  const sentences = [
    Boolean(view.heldWilds?.respin) && `${said.respin}.`,
    isNews && said.held(staying.length, ...reelsOf(staying)),
    walkers.length > 0 && said.walks(walkers.length, ...reelsOf(walkers)),
    gone.length > 0 && said.leaves(gone.length),
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

const card: MechanicClient['card'] = (config, feature) => {
  if (feature !== 'freeSpins') return undefined;
  const { features } = config.during?.free_spins ?? config;
  const [symbol, keys] = Object.entries(features.held_wilds?.symbols ?? {})[0] ?? [];
  if (symbol === undefined || !keys) return undefined;
  const key = keys.walks ? 'walks' : keys.sticky ? 'sticky' : 'respins';
  return { cell: { symbol }, rule: (text) => words(text).card[key] };
};

const release = { fold: letGo, shot: releaseWilds };

export default defineMechanicClient<EventOf<keyof ReturnType<typeof events>>>({
  name: 'heldWilds',
  order: 26,
  events: {
    wildRespin: {
      kind: 'featureStep',
      fold: foldRespin,
      shot: announceRespin,
      speak: (_, { text }) => `${words(text).respin}.`,
    },
    wildsHeld: { kind: 'change', fold: foldHeld, shot: holdWilds, speak: speakHeld },
  },
  follows: { board: { fold: foldBoard, shot: spinBehind }, end: release },
  followsKinds: {
    featureStart: { ...release, fold: (view) => ({ ...letGo(view), isLastSpin: false }) },
    featureEnd: release,
  },
  stage: {
    art: () => [LOCK],
    nextSpin: ({ heldWilds }) =>
      heldWilds && { held: heldWilds.areCarried ? heldWilds.wilds : [], isQuick: heldWilds.respin > 0 },
    paint: { reels: paintFrames, overSymbols: paintLocks, meters: paintSign },
  },
  card,
  help: () => import('./help.ts'),
});
