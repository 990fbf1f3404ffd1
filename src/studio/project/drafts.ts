import { createStore, get, keys, set, type UseStore } from 'idb-keyval';
import { z } from 'zod';
import { GAME_FILES } from '../../engine/config/game-files.ts';

export const filesSchema = z.partialRecord(z.enum(GAME_FILES), z.string());

const draftSchema = z.object({
  format: z.literal(1),
  files: filesSchema,
  /** The last files that loaded. */
  lastGood: filesSchema,
  /** The files that the draft started from. */
  origin: filesSchema,
  kept: z.array(z.object({ name: z.string(), files: filesSchema })),
});
const artSchema = z.object({ format: z.literal(1), art: z.record(z.string(), z.string()) });

export type Draft = z.infer<typeof draftSchema>;
type Art = z.infer<typeof artSchema>['art'];

const ART = 'art/';

let database: UseStore | undefined;
function drafts(): UseStore {
  database ??= createStore('reelwright.studio', 'drafts');
  return database;
}

/** Rejects if storage is refused, or if what is there is damaged or from a later version. */
export async function readDraft(id: string): Promise<Draft | undefined> {
  return draftSchema.optional().parse(await get(`draft/${id}`, drafts()));
}

export async function writeDraft(id: string, draft: Draft): Promise<void> {
  await set(`draft/${id}`, draft, drafts());
}

/** Art is apart from the draft, which is written at every keystroke. Only a game that the site lacks has it. */
export async function readArt(id: string): Promise<Art | undefined> {
  return artSchema.optional().parse(await get(ART + id, drafts()))?.art;
}

export async function writeArt(id: string, art: Art): Promise<void> {
  await set(ART + id, { format: 1, art }, drafts());
}

export async function importedIds(): Promise<string[]> {
  return (await keys<string>(drafts())).flatMap((key) =>
    key.startsWith(ART) ? [key.slice(ART.length)] : [],
  );
}
