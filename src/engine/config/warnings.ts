import type { Game } from '../game.ts';
import type { GameFile, GameFiles } from './game-files.ts';
import { mechanicsOf } from './mechanic.ts';
import { capFindings } from './warnings/cap.ts';
import type { Finding, WarningKind } from './warnings/finding.ts';
import { headerFindings } from './warnings/headers.ts';
import { idleTriggerFindings } from './warnings/idle-triggers.ts';
import { inversionFindings } from './warnings/inversions.ts';
import { modeFindings, urgentModeFindings } from './warnings/modes.ts';
import { recordFindings } from './warnings/records.ts';
import { scalarFindings } from './warnings/scalars.ts';
import { themeFindings } from './warnings/theme.ts';
import { unreachableFindings } from './warnings/unreachable.ts';

export type { WarningKind };

export interface Warning<File extends string = GameFile> {
  kind: WarningKind;
  file: File;
  /** The keys that lead to the field. In a strip file, the reel and the stop, from 0. Empty for a whole file. */
  path: Finding['path'];
  /** Whole in itself: where, what, and what to do. */
  message: string;
}

/** What is allowed in a game but is probably a mistake. `files` are those that `game` was loaded from. */
export function warningsOf(game: Game, files: GameFiles): Warning[] {
  const { math } = game;
  const urgent = urgentFindings(game, files);
  return [
    ...urgent,
    ...inversionFindings(math),
    ...unreachableFindings(math),
    ...idleTriggerFindings(math),
    ...capFindings(math),
    ...mechanicsOf(math).flatMap((each) => [...(each.warnings?.(math, urgent) ?? [])]),
    ...modeFindings(game),
    ...recordFindings(game, files),
  ].map(worded);
}

/** Those that every command shows: where the game is not what its files seem to say, or a round may not end. */
export function urgentWarningsOf(game: Game, files: GameFiles): Warning[] {
  return urgentFindings(game, files).map(worded);
}

function urgentFindings(game: Game, files: GameFiles): Finding[] {
  const { math } = game;
  const ofMechanics = mechanicsOf(math).flatMap((each) => [...(each.urgentWarnings?.(math) ?? [])]);
  return [
    ...headerFindings(math, files),
    ...scalarFindings(files),
    ...themeFindings(game),
    ...ofMechanics,
    ...urgentModeFindings(math, ofMechanics),
  ];
}

function worded({ kind, file, path, place = path.join('.'), cause }: Finding): Warning {
  return { kind, file, path, message: `${place ? `${file}, ${place}` : file}: ${cause}.` };
}
