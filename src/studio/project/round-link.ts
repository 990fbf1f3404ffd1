import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { z } from 'zod';
import type { TextFiles } from '../../engine/config/game-files.ts';
import type { Round } from '../../engine/events.ts';
import { messageOf } from '../../engine/message-of.ts';
import { readRound } from '../../engine/read-round.ts';
import { filesSchema } from './drafts.ts';

/** Of a round file, and of what a link unpacks to. */
export const MAX_ROUND_BYTES = 10_000_000;
const MAX_LINK_LENGTH = 1_000_000;

const linkSchema = z.object({
  format: z.literal(1),
  /** The site's game whose pictures it wears. */
  game: z.string().regex(/^[^/\\]{1,200}$/),
  files: filesSchema,
  round: z.unknown(),
});

export interface SharedRound {
  game: string;
  files: TextFiles;
  round: Round;
}

/** The link carries the math too, in its fragment, so it needs no server to remember it. */
export function roundLink(page: string, shared: SharedRound): string {
  const packed = deflateSync(strToU8(JSON.stringify({ format: 1, ...shared })));
  const text = btoa(strFromU8(packed, true)).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  if (text.length > MAX_LINK_LENGTH) throw new Error('This round is too long for a link. Save it as a file.');
  return new URL(`#round=${text}`, page).href;
}

function unpack(text: string): z.infer<typeof linkSchema> {
  if (text.length > MAX_LINK_LENGTH)
    throw new Error(`The link is over the limit of ${MAX_LINK_LENGTH} characters.`);
  try {
    const packed = strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);
    return linkSchema.parse(
      JSON.parse(strFromU8(inflateSync(packed, { out: new Uint8Array(MAX_ROUND_BYTES) }))),
    );
  } catch {
    throw new Error(
      'The round in this link cannot be read. It may have been cut short, or made by a later version.',
    );
  }
}

export function readRoundLink(fragment: string): SharedRound | undefined {
  const text = new URLSearchParams(fragment.slice(1)).get('round');
  if (text === null) return undefined;
  const { game, files, round } = unpack(text);
  return { game, files, round: readRound(round) };
}

export async function readRoundFile(file: File): Promise<Round> {
  if (file.size > MAX_ROUND_BYTES)
    throw new Error(`${file.name} is over the limit of ${MAX_ROUND_BYTES} bytes.`);
  try {
    return readRound(JSON.parse(await file.text()));
  } catch (error) {
    throw new Error(`${file.name} is not one round as JSON. ${messageOf(error)}`);
  }
}
