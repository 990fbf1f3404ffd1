// `reelwright/mechanic`: all that a mechanic's math may use. The built-in mechanics use nothing else.

export { z } from 'zod';
export * as fields from '../engine/config/fields.ts';
export { LIMITS } from '../engine/config/limits.ts';
export type { KeysOf } from '../engine/config/math-schema.ts';
export {
  defineMechanic,
  type Evaluator,
  type MathEdit,
  type Mechanic,
  payTablesOf,
  reelSetsOf,
  type SettingsParts,
  type SidePays,
  type Start,
  startsOf,
  type Tier,
  type Trigger,
  usualSpinsOf,
} from '../engine/config/mechanic.ts';
export * from '../engine/config/mechanic-algebra.ts';
export type { ByCount, CountRules, RoundLimit } from '../engine/config/mechanic-counts.ts';
export type { Counted, Report } from '../engine/config/mechanic-report.ts';
export type { Fault } from '../engine/config/read-yaml.ts';
export type { SharedPictures } from '../engine/config/shared-art.ts';
export type { Sound } from '../engine/config/sound-schema.ts';
export { type Finding, inMath } from '../engine/config/warnings/finding.ts';
export { trialRounds } from '../engine/dealer.ts';
export { countChances, runsOf } from '../engine/strips.ts';
export type { Entry, Figure, Table } from '../engine/table.ts';
export * from './rules.ts';
