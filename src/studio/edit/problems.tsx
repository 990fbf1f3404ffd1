import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { declaredMath, fittedToBoard, misfitsBoard } from '../../analysis/edits/fit-board.ts';
import {
  gameFilesAmong,
  RECORD_FILES,
  type StripFile,
  stripFile,
  type TextFiles,
} from '../../engine/config/game-files.ts';
import { featureReelSetsOf } from '../../engine/config/mechanic.ts';
import { modesOf } from '../../engine/modes.ts';
import { unreadWarnings } from '../project/folder.ts';
import { hasErrors } from '../project/merge.ts';
import { without } from '../project/project.ts';
import type { StudioProps } from '../studio.ts';
import type { OpenFile } from './yaml-editor.tsx';

/** The files that modes name and the draft lacks, each with the one that it would replace in play. */
function missingStrips(files: TextFiles): { file: StripFile; from: StripFile }[] {
  const math = declaredMath(files);
  if (!math) return [];
  const ofFeature = featureReelSetsOf(math)
    .map(stripFile)
    .find((file) => file in files);
  const wanted = modesOf(math).flatMap(({ reels, feature }) =>
    reels ? [[stripFile(reels), (feature && ofFeature) || stripFile('base')] as const] : [],
  );
  return [...new Map(wanted)].flatMap(([file, from]) =>
    file in files || !(from in files) ? [] : [{ file, from }],
  );
}

/** Buttons for the errors that one press can mend. */
function QuickFixes({
  state: { draft, game, faults },
  studio: { editor, attempt },
}: StudioProps): JSX.Element {
  const misfits = useMemo(() => game && misfitsBoard(draft.files, game.math), [draft.files, game]);
  const copies = useMemo(() => missingStrips(draft.files), [draft.files]);
  return (
    <div class="row">
      {copies.map(({ file, from }) => (
        <button
          key={file}
          type="button"
          class="main"
          onClick={() => editor.edit({ [file]: draft.files[from] })}
        >
          Add {file} as a copy of {from}
        </button>
      ))}
      {game && misfits && (
        <button
          type="button"
          class="main"
          onClick={() => attempt(() => editor.replace(fittedToBoard(draft.files, game.math)))}
        >
          Fit lines and strips to the board
        </button>
      )}
      {RECORD_FILES.filter((record) => faults.some(({ file }) => file === record)).map((record) => (
        <button
          key={record}
          type="button"
          class="main"
          onClick={() => editor.replace(without(draft.files, [record]))}
        >
          Remove {record}
        </button>
      ))}
    </div>
  );
}

export function Problems({ onOpen, ...props }: StudioProps & { onOpen(open: OpenFile): void }): JSX.Element {
  const { faults, game, draft, source } = props.state;
  const unread = useMemo(() => unreadWarnings(source, draft.files, game), [source, draft.files, game]);
  // A misnamed file may be the cause of an error. Other warnings are of the last good math.
  const warnings = hasErrors(draft) || !game ? unread : [...unread, ...props.state.warnings];
  const stale = warnings.some(({ kind }) => kind.endsWith('-record'));
  return (
    <div class="problems">
      {faults.length > 0 && <QuickFixes {...props} />}
      {faults.length > 0 && (
        <div role="alert">
          {faults.map((fault) => {
            const file = gameFilesAmong(draft.files).find((name) => name === fault.file);
            return (
              <p key={fault.message} class="fault">
                {fault.message}{' '}
                {file && (
                  <button type="button" onClick={() => onOpen({ file, fault: { ...fault } })}>
                    Show
                  </button>
                )}
              </p>
            );
          })}
          {game && hasErrors(draft) && (
            <p class="note">The game and its figures are those of the last good math.</p>
          )}
        </div>
      )}
      {faults.length === 0 && warnings.length === 0 && <p class="note">No errors, no warnings.</p>}
      {warnings.length > 0 && (
        <details open>
          <summary>{warnings.length === 1 ? '1 warning' : `${warnings.length} warnings`}</summary>
          <ul aria-label="Warnings">
            {warnings.map(({ message }) => (
              <li key={message}>{message}</li>
            ))}
          </ul>
          {stale && <p class="note">“Record figures”, under PAR sheet, measures the game here.</p>}
        </details>
      )}
    </div>
  );
}
