import type * as z from 'zod/mini';
import { GameError } from '../engine/game-error.ts';
import { messageOf } from '../engine/message-of.ts';

/** `place` is how an error names the text. */
export function readJson<Value>(place: string, text: string, schema: z.ZodMiniType<Value>): Value {
  let data: unknown;
  try {
    data = JSON.parse(text.replace(/^\ufeff/, ''));
  } catch (error) {
    throw new GameError(`${place}: is not JSON (${messageOf(error)}).`);
  }
  const { data: value, error } = schema.safeParse(data);
  if (error) throw new GameError(`${place}: has no valid "${error.issues[0]?.path.join('.') || 'content'}".`);
  return value;
}
