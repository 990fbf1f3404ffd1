import type { MathFile } from './config/math-schema.ts';
import type { Figures } from './config/records-schema.ts';
import type { Theme } from './config/theme-schema.ts';

/** One list of symbol ids for each reel, top stop first. */
export type Strips = string[][];

/** All that decides what a game pays: `math.yaml` and the strips. */
export interface GameMath extends MathFile {
  /** By the name of their file in `reels/`. */
  reels: { base: Strips; [set: string]: Strips | undefined };
}

/** A checked game folder, as plain data that can cross to a worker or a page. */
export interface Game {
  id: string;
  math: GameMath;
  /** Of the math's meaning: comments, formatting and key order do not change it. */
  mathHash: string;
  /** Of the bytes of `math.yaml` and the strip files. */
  fileHash: string;
  theme: Theme;
  /** By mode. Empty unless measured on this very math. */
  figures: Partial<Record<Mode, Figures>>;
  /** Seeds that deal rare scenarios under this very math. */
  seeds: Record<string, number[]>;
}

/** The name of a bet mode: `base`, `buy`, or a key under `modes`. */
export type Mode = string;
