import { RECORD_FILES } from '../../engine/config/game-files.ts';
import type { Figures } from '../../engine/config/records-schema.ts';
import { download } from '../parts/files.tsx';
import type { StudioProps } from '../studio.ts';
import { exportFolder } from './folder.ts';
import { hasErrors } from './merge.ts';
import { withOwnRecords } from './records.ts';

/** Saves the draft as it is at the press, with no record of any other math. */
export function exportDraft({ state: { source, draft, game: lastGood }, studio }: StudioProps): void {
  const game = hasErrors(draft) ? undefined : lastGood;
  const save = (exact?: Figures): void =>
    studio.attempt(async () => {
      const files = withOwnRecords(draft.files, game, exact);
      download(`${source.id}.zip`, await exportFolder({ ...source, files }));
      const leftOut = RECORD_FILES.filter((file) => file in draft.files && !(file in files));
      const notes = [
        !game && 'Exported as it stands. The folder will not play until its errors are mended.',
        leftOut.length > 0 &&
          `Left out of the export, as not of this math: ${leftOut.join(' and ')}. “Record figures”, under PAR sheet, measures it.`,
      ];
      studio.notify(notes.filter(Boolean).join(' ') || undefined);
    });
  if (game && !game.figures.base) studio.work.exactFigures(save);
  else save();
}
