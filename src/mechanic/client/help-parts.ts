import type { ComponentChildren } from 'preact';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { HelpProps } from '../../ui/help/parts.tsx';
import type { Picture } from '../../ui/picture.ts';

/** A titled section of the help. */
export interface HelpSection {
  title: string;
  /** They stand beside the paragraphs. */
  pictures?: Picture[];
  /** A paragraph that is false or empty is left out. */
  paragraphs?: (string | false | undefined)[];
  /** Anything further, as Preact elements. */
  more?: ComponentChildren;
  /** What the help says of a feature in which this section's rule does not hold. */
  off?: string;
}

/** A figure and its name. One whose value is false is left out. */
export type Fact = [name: string, value: string | false];

/** What the mechanic that finds a game's wins says about the paytable. */
export interface PaytableNotes {
  /** A sentence above the cards. */
  rule?: string | undefined;
  /** The most of one symbol that can count. The default is every cell of the board. */
  mostCounted?: number;
  /** What a wild of this name does. */
  wildRule?(name: string): string;
}

/**
 * A mechanic's part of the help. It is made from the public config alone.
 *
 * @example
 * help: {
 *   features: ({ text, artwork }) => [
 *     { title: words(text).title, pictures: [{ src: artwork.symbol('W') }], paragraphs: [words(text).rule] },
 *   ],
 * }
 */
export interface MechanicHelp {
  /** Figures for the masthead. */
  facts?(props: HelpProps): Fact[];
  /** Undefined unless it finds this game's wins. */
  paytable?(props: HelpProps): PaytableNotes | undefined;
  /** A picture of how an evaluator's wins are formed. It is all of a mechanic's help that math made elsewhere gets. */
  diagram?(props: HelpProps): ComponentChildren;
  /** Its sections in the chapter "Pays". */
  pays?(props: HelpProps): HelpSection[];
  /** Its sections in the chapter "Features". */
  features?(props: HelpProps): HelpSection[];
  /** For a feature that changes the symbols: the config as it is then. All that differs is listed under the title. */
  variant?(props: HelpProps): { title: string; config: PublicConfig };
}
