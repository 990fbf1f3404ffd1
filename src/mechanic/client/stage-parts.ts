import type { Position } from '../../engine/events.ts';
import type { PublicConfig } from '../../engine/public-config.ts';
import type { Art } from '../../skin/artwork.ts';
import type { Box } from '../../stage/layout.ts';
import type { Brush } from '../../stage/paint/brush.ts';
import type { PrizeTier } from '../../stage/prize-ladder.ts';
import type { Piece, Scene } from '../../stage/scene.ts';
import type { View } from '../../store/view.ts';

/** What a game's mechanics ask of the stage. Each holds if any of them asks for it. */
export interface StageNeeds {
  /** Wins are shown briefly, since they are about to leave the board. */
  quickWins?: boolean;
  /** Wins have outlines, so their symbols get no frame of light. */
  outlinedWins?: boolean;
  /** Room for `layout.crest`, where the running multiplier is shown. */
  crest?: boolean;
  /** Room for `layout.goal`, a second plate beside a feature's counter. */
  goal?: boolean;
  /** Reels of different heights hang from the top, so that like rows stand level. Otherwise they are centred. */
  levelRows?: boolean;
}

/** So many of a symbol start or win something, so a reel that could complete them slows down. */
export interface TeaseGoal {
  symbol: string;
  count: number;
}

/** How a spin differs from an ordinary one. */
export interface NextSpin {
  /** Cells that stand still in front, and do not land. A reel with no others does not spin. */
  held?: readonly Position[];
  /** The reels stop sooner, as in a respin. */
  isQuick?: boolean;
}

/** Paints on every frame, from the scene alone. */
export type Painter = (brush: Brush, scene: Scene) => void;

/** A mechanic's part in the stage, besides the shots of its events. */
export interface MechanicStage {
  needs?(config: PublicConfig): StageNeeds;
  /** Whether to keep a bar above the board for it. The bar is `layout.bars[name]`, and the spot `{ bar: name }`. */
  hasBar?(config: PublicConfig): boolean;
  /** Whether to keep room for a badge of its own beside a feature's counter: `layout.badges[name]`, and the spot `{ badge: name }`. */
  hasBadge?(config: PublicConfig): boolean;
  /** Its own pictures. `brush.pictures.art(name)` gives the texture of each. */
  art?(config: PublicConfig): Art[];
  /** Its tiers on the prize ladder, as a view leaves them. */
  prizes?(config: PublicConfig, view: View): PrizeTier[];
  /** What the reels tease for, on the spin that follows `view`. The config is as that spin has it. */
  teases?(config: PublicConfig, view: View): TeaseGoal[];
  /** How the spin that follows `view` is shown. */
  nextSpin?(view: View): NextSpin | undefined;
  /** Changes the core's part of a scene that has just been made from `scene.view`. */
  arrange?(scene: Scene): void;
  /** Paints what a piece stands on, on the cabinet. `box` is its cell as it falls or spins, and `dim` runs from 0 to 1. */
  backing?(brush: Brush, piece: Piece, box: Box, dim: number): void;
  /** From back to front: on the reels and under the frame; over the symbols; and among the meters. */
  paint?: Partial<Record<'reels' | 'overSymbols' | 'meters', Painter>>;
}
