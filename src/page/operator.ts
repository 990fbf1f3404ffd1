import * as z from 'zod/mini';
import { FLAGS, type Switches, strictest } from '../store/switches.ts';
import { fetchJson } from './site.ts';

const FILE = 'operator.json';
const MAX_ROUND_DURATION = 600_000;

const duration = z.int().check(z.nonnegative(), z.lte(MAX_ROUND_DURATION));
const flags = <Flag extends z.ZodMiniType>(flag: Flag): Record<string, z.ZodMiniOptional<Flag>> =>
  Object.fromEntries(FLAGS.map((name) => [name, z.optional(flag)]));

const fileSchema = z.strictObject({
  format: z.literal(1),
  ...flags(z.boolean()),
  minimumRoundDuration: z.optional(duration),
});
const querySchema = z.object({
  ...flags(z.stringbool({ truthy: ['', 'true', '1'], falsy: ['false', '0'] })),
  minimumRoundDuration: z.optional(z.pipe(z.coerce.number(), duration)),
});

/** A switch that is misspelt or malformed stops the game, since playing on would drop a restriction in silence. */
function check(source: string, schema: typeof fileSchema | typeof querySchema, data: unknown): Switches {
  const result = z.safeParse(schema, data);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const name = issue?.code === 'unrecognized_keys' ? issue.keys[0] : String(issue?.path[0]);
  throw new Error(
    `${source} has a bad switch, "${name}". These take true or false: ${FLAGS.join(', ')}. minimumRoundDuration takes 0 to ${MAX_ROUND_DURATION} milliseconds.`,
  );
}

/** The operator's file beside the page, tightened by the URL. The URL can never loosen it. */
export async function readSwitches(query: URLSearchParams): Promise<Switches> {
  return strictest(
    check(FILE, fileSchema, await fetchJson(FILE)),
    check('The address', querySchema, Object.fromEntries(query)),
  );
}
