import { RECORD_FILES } from '../../engine/config/game-files.ts';
import type { Round } from '../../engine/events.ts';
import { studioLink } from '../links.ts';
import { mathHashOf, without } from '../project/project.ts';
import { roundLink } from '../project/round-link.ts';
import type { StudioProps } from '../studio.ts';

/** The link holds the math that dealt the round, which may be from before an edit. */
export function linkToRound(
  { state: { draft, source, undos, redos }, studio }: StudioProps,
  round: Round,
): string {
  const files = [
    ...[draft, ...undos.toReversed(), ...redos].map(({ lastGood }) => lastGood),
    ...[source, ...draft.kept].map((version) => version.files),
  ].find((each) => mathHashOf(each) === round.mathHash);
  if (!files)
    throw new Error(
      'A link holds the math that dealt its round, and that math is not here. Use “Save file”.',
    );
  const page = new URL(studioLink(), location.href).href;
  return roundLink(page, { game: studio.artOf, files: without(files, RECORD_FILES), round });
}
