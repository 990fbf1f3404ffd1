import type { Round } from '../../engine/events.ts';
import type { Catalog } from '../../engine/site.ts';
import { type Draft, importedIds, readArt, readDraft, writeArt, writeDraft } from './drafts.ts';
import { type Project, sameFiles } from './project.ts';
import { readRoundLink } from './round-link.ts';
import { fetchProject, siteArt } from './site-projects.ts';

/** All that the studio starts from. */
export interface Opening {
  catalog: Catalog;
  /** Every game that can be opened: the site's, then imported ones. */
  ids: string[];
  /** The folder as it is on the site, or as it was imported. */
  source: Project;
  draft: Draft;
  /** Rejects if the draft cannot be kept. */
  save(draft: Draft): Promise<void>;
  round?: Round;
}

export function freshDraft({ files }: Project): Draft {
  return { format: 1, files, lastGood: files, origin: files, kept: [] };
}

/** Stores an imported folder under an id that is still free, and resolves with that. */
export async function adopt(project: Project, taken: readonly string[]): Promise<string> {
  let { id } = project;
  for (let copy = 2; taken.includes(id); copy++) id = `${project.id}-${copy}`;
  await writeDraft(id, freshDraft(project));
  await writeArt(id, project.art);
  return id;
}

async function withDraft(source: Project): Promise<Pick<Opening, 'source' | 'draft' | 'save'>> {
  try {
    const stored = await readDraft(source.id);
    const edited = stored && !sameFiles(stored.files, stored.origin);
    const draft = edited ? stored : { ...freshDraft(source), kept: stored?.kept ?? [] };
    return { source, draft, save: (next) => writeDraft(source.id, next) };
  } catch (error) {
    // A draft that cannot be read is not overwritten.
    return { source, draft: freshDraft(source), save: () => Promise.reject(error) };
  }
}

export async function openingOf(
  catalog: Catalog,
  wanted: string | undefined,
  fragment: string,
): Promise<Opening> {
  const onSite = catalog.games.map((game) => game.id);
  const ids = [...new Set([...onSite, ...(await importedIds().catch(() => []))])];
  const shared = readRoundLink(fragment);
  if (shared) {
    // Its id is its own, so that it never takes the place of the reader's draft.
    const id = `${shared.game}-${shared.round.mathHash.replace(/\W/g, '').slice(0, 8)}`;
    const source = { id, files: shared.files, art: siteArt(catalog, shared.game) };
    const { draft, save } = await withDraft(source);
    const keep = async (next: Draft): Promise<void> => {
      await save(next);
      if (!sameFiles(next.files, next.origin)) await writeArt(id, source.art);
    };
    return { catalog, ids: [...new Set([...ids, id])], source, draft, save: keep, round: shared.round };
  }

  const id = wanted ?? ids[0] ?? '';
  if (!ids.includes(id)) throw new Error(`Unknown game "${id}". The games are ${ids.join(', ')}.`);
  const source = onSite.includes(id)
    ? await fetchProject(catalog, id)
    : { id, files: (await readDraft(id))?.origin ?? {}, art: (await readArt(id)) ?? {} };
  return { catalog, ids, ...(await withDraft(source)) };
}
