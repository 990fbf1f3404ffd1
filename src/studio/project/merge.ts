import { RECORD_FILES, type TextFiles } from '../../engine/config/game-files.ts';
import type { Draft, KeptVersion } from './drafts.ts';
import { freeName, sameDesign, sameFiles } from './project.ts';

export const FROM_ANOTHER_TAB = 'From another tab';

export function isEdited({ files, origin }: Draft): boolean {
  return !sameFiles(files, origin);
}

/** The draft's files do not load, so the game and its figures are those of the last files that did. */
export function hasErrors({ files, lastGood }: Draft): boolean {
  return !sameDesign(files, lastGood);
}

export function withVersion(kept: readonly KeptVersion[], { name, files }: KeptVersion): KeptVersion[] {
  const taken = kept.map((each) => each.name);
  return [...kept, { name: freeName(name, taken, ' '), files }];
}

function missingFrom(others: readonly KeptVersion[], kept: readonly KeptVersion[]): KeptVersion[] {
  return kept.filter(
    ({ name, files }) => !others.some((other) => other.name === name && sameFiles(other.files, files)),
  );
}

/** Drafts with no edits are all alike: each stands for the folder as it is now. */
function sameEdits(a: Draft, b: Draft): boolean {
  return (!isEdited(a) && !isEdited(b)) || (sameFiles(a.files, b.files) && sameFiles(a.origin, b.origin));
}

export function sameWork(a: Draft, b: Draft): boolean {
  return sameEdits(a, b) && a.kept.length === b.kept.length && missingFrom(a.kept, b.kept).length === 0;
}

/** Joins what two tabs made of `base`. Where both edited the files, mine go on and theirs become a kept version. */
export function merged(base: Draft, mine: Draft, theirs: Draft): Draft {
  const [iEdited, theyEdited] = [!sameEdits(base, mine), !sameEdits(base, theirs)];
  const displaced = iEdited && theyEdited && isEdited(theirs) && !sameFiles(mine.files, theirs.files);
  const added = [
    ...missingFrom([...base.kept, ...theirs.kept], mine.kept),
    ...(displaced ? [{ name: FROM_ANOTHER_TAB, files: theirs.files }] : []),
  ];
  const deleted = missingFrom(mine.kept, base.kept);
  return {
    ...(theyEdited && !iEdited ? theirs : mine),
    kept: added.reduce(withVersion, missingFrom(deleted, theirs.kept)),
  };
}

/**
 * The draft once the folder holds `folder`. It follows the folder if it has no edits, or if the folder has just the
 * same ones, as it does when an export is unpacked over it. Any other draft stays as it is.
 */
export function followingFolder(draft: Draft, folder: TextFiles): Draft {
  const { files, origin } = draft;
  if (sameFiles(origin, folder) || !(sameDesign(files, folder) || !isEdited(draft))) return draft;
  const recordedHere = RECORD_FILES.filter((file) => file in files && files[file] !== origin[file]);
  const records = Object.fromEntries(recordedHere.map((file) => [file, files[file]]));
  return { ...draft, files: { ...folder, ...records }, origin: folder };
}
