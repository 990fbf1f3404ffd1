import type { Cell, Position, Win } from '../engine/events.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import { mechanicsOf } from '../mechanic/client/registry.ts';
import type { View } from '../store/view.ts';
import type { Move } from './acts/poses.ts';
import type { ReelPlace } from './locate.ts';
import { memoWhile } from './memo.ts';
import { prizeLadder, type ShownPrize } from './prize-ladder.ts';

// A scene is the plain numbers that timelines tween and the painter reads. It is measured in cells and
// fractions, never pixels, so a resize changes no timeline.

/** One of the symbol's own acts, or a move that any symbol makes, and when it plays. */
export interface Playing {
  act: 'win' | 'land' | Move;
  at: number;
  length: number;
}

/** A cell as the stage shows it. */
export interface Piece extends ReelPlace {
  cell: Cell;
  alpha: number;
  scale: number;
  /** Each from 0 to 1. A piece whose `turn` is 0 is edge on. */
  turn: number;
  dim: number;
  glow: number;
  flash: number;
  acts: Playing[];
  /** The times in the shot between which it is there. */
  from: number;
  until: number;
  /** It counts towards what is being teased, and stays lit. */
  isTeased: boolean;
}

/** A number on show, which can fade and swell. */
export interface Meter {
  alpha: number;
  scale: number;
  value: number;
}

/** What is drawn round or through a lit win, by its mechanic. */
export interface WinOutline {
  win: Win;
  /** How much of it is drawn so far, from 0 to 1. */
  reach: number;
  alpha: number;
}

/** All that is on the stage at one moment. */
export interface Scene {
  /** What it was made from. */
  view: View;
  config: PublicConfig;
  /** Of the whole board, which is as tall as the tallest reel can be. */
  rows: number;
  /** Each reel's rows. To change them, put another list here. */
  heights: readonly number[];
  /** `pieces[col][row]`, by where each stood when the scene was made. Timelines may add more to a column. */
  pieces: Piece[][];
  outlines: WinOutline[];
  /** How dark the reels are behind a win. */
  shade: number;
  /** How dark they are in a tease, and how much each reel is lit against that. */
  teaseShade: number;
  focus: { light: number }[];
  /** How much the frame's bulbs race. */
  chase: number;
  /** From the base game's backdrop (0) to the feature's (1). */
  featureBackdrop: number;
  /** 1 while a transition hides all else. */
  covered: number;
  /** 1 once the feature that this event starts or ends has changed the symbols. */
  worldChanged: number;
  /** The win meter reads this and the plaque together. */
  banked: number;
  /** `charge` is 1 while a big win is kept back. */
  plaque: Meter & { charge: number };
  /** The running multiplier. */
  crest: Meter;
  /** The prize ladder, top prize first. */
  prizes: ShownPrize[];
  /** 1 while a feature's meters are up. */
  inFeature: number;
  /** 1 while a mechanic hides the reels behind a board of its own. */
  reelsCovered: number;
}

/** A piece at rest. */
export function pieceOf(cell: Cell, col: number, row: number): Piece {
  return {
    cell,
    col,
    row,
    reelRows: undefined,
    alpha: 1,
    scale: 1,
    turn: 1,
    dim: 0,
    glow: 0,
    flash: 0,
    acts: [],
    from: 0,
    until: Number.POSITIVE_INFINITY,
    isTeased: false,
  };
}

/** The pieces of a board at rest. */
export function piecesOf(cells: Cell[][]): Piece[][] {
  return cells.map((column, col) => column.map((cell, row) => pieceOf(cell, col, row)));
}

/** The outline of each win that has one. */
export function outlinesOf(config: PublicConfig, wins: readonly Win[]): WinOutline[] {
  const styles = mechanicsOf(config).wins;
  return wins.filter(({ type }) => styles.get(type)?.paint).map((win) => ({ win, reach: 1, alpha: 1 }));
}

/** A meter at rest. */
export function meter(isShown: boolean, value = 0): Meter {
  return { alpha: Number(isShown), scale: 1, value };
}

/**
 * Gives each scene a part of a mechanic's own: plain numbers, made from the scene's view when they are first asked
 * for. Shots tween them, and painters read them.
 *
 * @example
 * const trailOf = scenePart((view) => meter(true, view.trail ?? 0));
 * shot.pulse(trailOf(shot.scene), 0);
 */
export function scenePart<Part>(make: (view: View, config: PublicConfig) => Part): (scene: Scene) => Part {
  return memoWhile(({ view, config }: Scene) => make(view, config));
}

/** Whether a position is among some cells. */
export function includes(cells: readonly Position[], { col, row }: Position): boolean {
  return cells.some((at) => at.col === col && at.row === row);
}

/** A view at rest. */
export function sceneOf(view: View, config: PublicConfig): Scene {
  const { cells, wins, features, multiplier, shown } = view;
  const pieces = piecesOf(cells);
  const lit = wins.flatMap((win) => win.cells);
  for (const piece of lit.length > 0 ? pieces.flat() : []) {
    piece.glow = Number(includes(lit, piece));
    piece.dim = 1 - piece.glow;
  }
  const inFeature = Number(features.length > 0);
  const scene: Scene = {
    view,
    config,
    rows: Math.max(config.board.rows, pieces[0]?.length ?? 0),
    heights: cells.map(({ length }) => length),
    pieces,
    outlines: outlinesOf(config, wins),
    shade: Number(lit.length > 0),
    teaseShade: 0,
    focus: pieces.map(() => ({ light: 0 })),
    chase: 0,
    featureBackdrop: inFeature,
    covered: 0,
    worldChanged: 0,
    banked: shown.meter - shown.plaque,
    plaque: { ...meter(isPlaqueShown(view), shown.plaque), charge: Number(shown.withheld) },
    crest: meter(multiplier !== null, multiplier ?? 0),
    prizes: prizeLadder(config, view),
    inFeature,
    reelsCovered: 0,
  };
  for (const { arrange } of mechanicsOf(config).stages) arrange?.(scene);
  return scene;
}

export function isPlaqueShown({ shown, spinWin, pending }: View): boolean {
  return shown.plaque > 0 || spinWin > 0 || pending !== null;
}
