import type { RoundEvent } from '../../engine/events.ts';
import type { PublicConfig, PublicMode } from '../../engine/public-config.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Shot } from '../../stage/shot.ts';
import type { Card } from '../../stage/shots/feature.ts';
import type { View } from '../../store/view.ts';
import type { Text } from '../../text/text.ts';
import type { Picture } from '../../ui/picture.ts';
import type { MechanicHelp } from './help-parts.ts';
import type { Lazy } from './lazy.ts';
import type { MechanicStage } from './stage-parts.ts';
import type { CellStyle, FactorStyle, SymbolStyle, WinStyle } from './styles.ts';
import type { Phrasebook } from './words.ts';

/**
 * What an event means to the round. The meters, the Skip button and autoplay go by it.
 *
 * - `change`: it changes what is on screen. Most pay nothing, and what one does pay is shown at once.
 * - `win`: it raises the spin's win. A big one is kept off the meters until it has been counted up.
 * - `featureStart`, `featureStep`, `featureWin`, `featureEnd`: a feature begins, moves on (its next spin of the
 *   reels, or more spins), pays as a whole, or is over. A skip halts at each, and autoplay can stop after a round with a start.
 */
export type EventKind = 'change' | 'win' | 'featureStart' | 'featureStep' | 'featureWin' | 'featureEnd';

/** What a sentence for a screen reader is made from. */
export interface Speech {
  /** Its symbols have their names in the player's language. */
  config: PublicConfig;
  text: Text;
  /** The view before the event. */
  view: View;
  /** Writes an amount, in the round's unit, as money. */
  money(amount: number): string;
}

/** How one type of event is folded, animated and spoken. */
export interface EventClient<Event = RoundEvent> {
  kind: EventKind;
  /** Set if a skip halts at it, although its kind is `change` or `win`. */
  haltsSkip?: boolean;
  /** Returns the parts of the view that the event changes. It is pure, and copies amounts from the event. */
  fold(view: View, event: Event, config: PublicConfig): Partial<View>;
  /** Adds the event's animation to the shot. It must end on the picture of the view after the event. */
  shot(shot: Shot, event: Event): void;
  /** What a screen reader says while the event plays. `silent` leaves the mechanics' `status` standing. */
  speak(event: Event, speech: Speech): string | undefined;
}

/** What a mechanic adds to an event that is not its own. Each part runs after the owner's. */
export interface EventFollower<Event = RoundEvent>
  extends Partial<Pick<EventClient<Event>, 'fold' | 'shot' | 'speak'>> {
  /** Adds to the shot before the owner does, and returns the event as the owner is to show it. */
  leadIn?(shot: Shot, event: Event): Event;
}

/** What the buy dialog shows of a feature. */
export interface Offer {
  /** It must fit the sentence "You can start … at once". */
  what: string;
  /** None should show an amount, which would read as a price. */
  pictures: Picture[];
}

/** What a feature is called where it is won as a prize. */
export interface FeatureName {
  /** A word or two, and the spins that it starts with if it has a number of them. */
  title: string;
  spins?: number;
  /** Both in a phrase, such as "10 free spins". */
  name: string;
}

type ByType<Event extends { type: string }> = { [Each in Event as Each['type']]: EventClient<Each> };

/** All that the page knows of a mechanic. Only `name` and `events` are required. */
export interface MechanicClient<Events = Record<string, EventClient>> {
  /** Its key in math.yaml. */
  name: string;
  /** Mechanics paint and explain themselves from the lowest order up. The built-in ones use 10 to 60. The default is 100. */
  order?: number;
  /** Each of its events, by type. */
  events: Events;
  /** By type, the events of the core or of other mechanics that it takes part in. */
  follows?: { [Event in RoundEvent as Event['type']]?: EventFollower<Event> };
  /** The same for every event of a kind, such as the end of any feature. An entry under `follows` comes instead. */
  followsKinds?: Partial<Record<EventKind, EventFollower>>;
  /** Its words from `defineWords`, so that the player's language is loaded with it. */
  words?: Pick<Phrasebook<unknown>, 'load'>;
  /** How wins of its types are shown, by type. */
  wins?: Record<string, WinStyle>;
  /** Where its factor comes from, on a win that it multiplies. */
  factor?: FactorStyle;
  /** How its symbols land and act, by symbol id. */
  symbols?(config: PublicConfig): Record<string, Partial<SymbolStyle>>;
  /** How a cell that carries its value is shown. */
  cell?: CellStyle;
  /** What it asks of the stage, and what it paints there. */
  stage?: MechanicStage;
  /** What a screen reader says during an event that has no words of its own. */
  status?(speech: Speech): string | undefined;
  /** The board in words, while the mechanic shows one of its own. */
  describeBoard?(speech: Speech): string | undefined;
  /** The picture and the one line of rule for the card that opens the named feature, if it is what that feature is about. */
  card?(config: PublicConfig, feature: string): Partial<Pick<Card, 'cell' | 'rule'>> | undefined;
  /** Describes its feature in the buy dialog and the help, for a mode that buys it. */
  offer?(config: PublicConfig, text: Text, artwork: Artwork, mode: PublicMode): Offer | undefined;
  /** Names its feature where another mechanic gives it as a prize, with `spins` if the prize says how many. */
  asPrize?(config: PublicConfig, text: Text, spins?: number): FeatureName;
  /** Its part of the help, or a function that imports it once the game is playable. */
  help?: Lazy<MechanicHelp>;
}

/**
 * Defines a mechanic's client. In TypeScript, give it the union of the mechanic's events, and the compiler names any
 * event or part that is missing.
 *
 * @example
 * export default defineMechanicClient({
 *   name: 'doubleUp',
 *   events: {
 *     doubled: {
 *       kind: 'win',
 *       fold: (view, { spinWin, total }) => ({ spinWin, total }),
 *       shot: (shot) => credit(shot, shot.effect(0, 400, flight({ factor: 2 }, 'board', 'plaque'))),
 *       speak: (event, { text }) => words(text).doubled,
 *     },
 *   },
 * });
 */
export function defineMechanicClient<Event extends { type: string } = never>(
  client: MechanicClient<NoInfer<ByType<Event>>>,
): MechanicClient<ByType<Event>> {
  return client;
}

/** The `speak` of an event that a screen reader need not hear of. */
export function silent(): undefined {
  return undefined;
}
