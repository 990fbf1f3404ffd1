import type { Mode } from '../game.ts';
import type { Entry, Figure, Table, Unit } from '../table.ts';

/** What a survey of many rounds has counted. */
export interface Counted {
  mode: Mode;
  /** Whether the mode's rounds start with a feature, and so have no base spin. */
  isBought: boolean;
  /** The titles of the game's features. */
  features: string[];
  /** How much a slot of a counter gets in a round, on average. It is shown as odds unless a unit is given. */
  perRound(counter: string, slot: number, unit?: Unit): Figure;
  /** For counters whose slot is a length: one row for each length that was seen, with a column for each counter. */
  lengthRows(...counters: string[]): Entry[][];
}

/** A mechanic's part of the PAR sheet. What its hooks pay gets a row in "RTP by feature" without one. */
export interface Report {
  /** The name of that row, if it is not the mechanic's title. */
  source?: string;
  /** By name, the number of slots in each counter that its rules add to with `round.ledger?.count`. Past the last slot, the last counts. */
  counters?: Record<string, number>;
  /** Rows for the table of odds, below those of the scenarios. */
  odds?: [label: string, counter: string, slot: number][];
  /** Rates that are checked against the enumeration, where there is one. */
  crossChecks?: [label: string, counter: string, slot: number][];
  /** A table with no rows is left out. */
  tables?(counted: Counted): Table[];
}
