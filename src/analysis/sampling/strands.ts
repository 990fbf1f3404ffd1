import { changesBoard, triggersOf } from '../../engine/config/mechanic.ts';
import type { GameMath } from '../../engine/game.ts';
import { paytable } from '../../engine/paytable.ts';
import type { Dealing, Emphasis } from './decks.ts';
import { emphasisOn } from './emphasis.ts';

// No one emphasis suits all the rounds that matter, since a board cannot be rich in every symbol at once.

/** A way to deal, and its share of the openings. */
export interface Strand {
  share: number;
  emphasis: Emphasis;
}

/** This share of the openings is dealt as in play. So no weight is above its inverse, whatever the pilot missed. */
const PLAIN_SHARE = 0.04;
/** Where the mean win is known, no other strand looks for wins, and the hit rate and σ rest on this one. */
const PLAIN_SHARE_FOR_RATES = 0.15;
const MOST_STRANDS = 12;

export function dealingsOf(strands: readonly Strand[], openings: number): Dealing[] {
  return strands.map(({ share, emphasis }) => ({ openings: Math.ceil(share * openings), emphasis }));
}

/** The symbols that each strand favours at first, the most needed first. */
function favouredSymbols(math: GameMath, isWinKnown: boolean): string[][] {
  const table = paytable(math);
  const triggers = [...new Set(triggersOf(math).map(({ symbol }) => symbol))];
  const forSequels = triggers.map((id) => [id]);
  if (isWinKnown && triggers.length > 0) return forSequels;
  const special = table.flatMap(({ id, pays, scatter, wild }) =>
    (pays.length === 0 || scatter || wild) && !triggers.includes(id) ? [id] : [],
  );
  const paying = table.flatMap(({ id, pays, wild }) => (pays.length > 0 && !wild ? [id] : []));
  // A feature can also start because a common win lets one more scatter fall in.
  const commonest = changesBoard(math, 'refills') ? paying.slice(-2) : [];
  return [
    ...forSequels,
    special,
    ...paying.map((id) => [id, ...special]),
    ...triggers.flatMap((trigger) => commonest.map((id) => [trigger, id])),
  ];
}

/** Where a pilot run starts. The plain strand is the first, and stays as it is. */
export function firstStrands(math: GameMath, isWinKnown: boolean): Strand[] {
  const favoured = favouredSymbols(math, isWinKnown).slice(0, MOST_STRANDS - 1);
  const plain = isWinKnown ? PLAIN_SHARE_FOR_RATES : PLAIN_SHARE;
  const share = (1 - plain) / favoured.length;
  return [
    { share: plain, emphasis: emphasisOn(math, []) },
    ...favoured.map((ids) => ({ share, emphasis: emphasisOn(math, ids) })),
  ];
}
