import type { Act } from '../../engine/config/motion-schema.ts';
import type { Cell, Position, Win } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { Art } from '../../skin/artwork.ts';
import type { Point } from '../../stage/layout.ts';
import type { Spot } from '../../stage/locate.ts';
import type { Brush } from '../../stage/paint/brush.ts';
import type { Texture } from '../../stage/paint/materials.ts';
import type { Piece, WinOutline } from '../../stage/scene.ts';
import type { Shot } from '../../stage/shot.ts';
import type { View } from '../../store/view.ts';
import type { Text } from '../../text/text.ts';
import type { Speech } from './definition.ts';

// How a mechanic dresses what the core shows: wins, symbols and cells.

/** How wins of one type are shown. Without a style, their symbols act and their amounts fly to the plaque. */
export interface WinStyle {
  /** Paints the win's outline under the symbols, on every frame while the win is lit. */
  paint?(brush: Brush, outline: WinOutline): void;
  /** Shows the win by itself from the time `at`, after the ordinary ones, and returns when that is over. */
  announce?(shot: Shot, win: Win, at: number): number;
  /** What a screen reader adds to the result of a round with such a win. */
  speak?(text: Text): string;
  /** A few words on how the win came about, such as "6 ways". They stand over its amount, and are spoken. */
  note?(win: Win, text: Text): string | undefined;
  /** Cells on which its amount stands rather than on its own, if there is room. `view` has the win lit. */
  labelCells?(win: Win, view: View): Position[];
}

/** A place from which a factor flies to a win. */
export interface FactorSource {
  spot: Spot;
  /** Its own figure, where several make up the mechanic's factor. */
  factor?: number;
}

/** How a mechanic's entry in a win's `factors` is shown. The stage flies it to the amount, which then rises. */
export interface FactorStyle {
  /** What a screen reader calls it, as in "0.50 times 3 (free spins)". */
  name(text: Text): string;
  /** Where the factor on this win comes from. `view` has the win lit. */
  sources(win: Win, view: View, config: PublicConfig): FactorSource[];
  /** Adds what the sources do as they give their factor, once for all the wins that it multiplies. */
  act?(shot: Shot, wins: readonly Win[], at: number): void;
}

/** The moment at which a symbol lands. */
export interface Landing {
  at: number;
  /** Nothing should last longer than this. */
  longest: number;
  /** How many of the same symbol have landed before it. */
  count: number;
}

/** How a symbol lands and acts. What a mechanic leaves out is as for a plain symbol, a wild or a scatter. */
export interface SymbolStyle {
  /** Its acts, where the theme gives none. */
  acts: Record<'win' | 'land', Act>;
  /** Set if it pays or triggers by its count alone, so that no wild stands in for it. */
  isScatter?: boolean;
  /** Set if it leaves the board when its count wins, so that the help does not say that it stays. */
  isLeaving?: boolean;
  /** Set if it is wild only in the running feature. Its picture does not say so, and it gets a tag. */
  isMadeWild?: boolean;
  /** Set if a value is printed on it. It then has a picture for each step of value, `symbols/ID-N`. */
  isValued?: boolean;
  /** Set if it raises the running multiplier: the cell that stands for it on a feature's card. */
  raisesMultiplier?: Cell;
  /** Adds the sound and the effects of its landing. */
  land?(shot: Shot, piece: Piece, landing: Landing): void;
  /** Whether it comes out of nowhere as it lands, in a cell that arrives empty. */
  appearsInPlace?(cell: Cell): boolean;
  /** The cell that it shows as while it passes on a reel. */
  passing?: Cell;
  /** A badge on its picture in the paytable. */
  badge?: { art: Art; label(text: Text): string };
}

/** How strongly lettering on a symbol is drawn just now. */
export interface Lettering {
  scale: number;
  alpha: number;
  tint?: number;
}

/** How a cell that carries a mechanic's value is shown. */
export interface CellStyle {
  /** Whether this cell has the mechanic's value. The rest is asked only of those that do. */
  carries(cell: Cell): boolean;
  /** The value that picks among the symbol's pictures, `symbols/ID-N`. */
  step?(cell: Cell): number;
  /** A picture in place of the symbol's, also while it wins. */
  picture?(brush: Brush, cell: Cell): Texture;
  /** The colour of its light and sparks, if that is not the symbol's. */
  tint?(brush: Brush, cell: Cell): number | undefined;
  /** Set if it has a frame of light when lit, even in a game whose wins have outlines. */
  isFramed?: boolean;
  /** Prints the value on a piece whose centre is at `at`. */
  print(brush: Brush, piece: Piece, at: Point, lettering: Lettering): void;
  /** Prints the value on a cell that passes in a blur, which is otherwise left bare. */
  printBlurred?(brush: Brush, cell: Cell, at: Point, lettering: Lettering): void;
  /** Prints the value on the cell's picture on a banner, which is `height` high. */
  printOnBanner?(brush: Brush, cell: Cell, at: Point, height: number, lettering: Lettering): void;
  /** The value in words, to follow the symbol's name. */
  speak(cell: Cell, speech: Speech): string;
}

export const PLAIN: SymbolStyle = { acts: { win: ['swell', 'shine'], land: [] } };

export const WILD: SymbolStyle = {
  acts: { win: ['beat', 'rays', 'shine'], land: ['swell', 'shine'] },
  land: (shot, _, { at, count }) => shot.cue(at, 'wild', count),
};

/** The style of a scatter, for a mechanic whose symbol counts anywhere on the board. */
export const SCATTER: SymbolStyle = {
  acts: { win: ['swell', 'rays', 'shine'], land: ['slam', 'rings'] },
  isScatter: true,
  land: (shot, _, { at, count }) => shot.cue(at, 'trigger', count),
};

/** A symbol that is both, like the Book. It lands as a scatter, and is heard as either. */
export const WILD_SCATTER: SymbolStyle = {
  acts: { win: WILD.acts.win, land: SCATTER.acts.land },
  isScatter: true,
  land(...landing) {
    SCATTER.land?.(...landing);
    WILD.land?.(...landing);
  },
};
