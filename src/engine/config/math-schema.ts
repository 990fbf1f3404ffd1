import { z } from 'zod';
import { perRegistry } from '../registry.ts';
import { boardSchema } from './board-schema.ts';
import {
  count,
  formatVersion,
  modeName,
  multiple,
  payTable,
  reelSetName,
  symbolId,
  withStarter,
} from './fields.ts';
import { LIMITS } from './limits.ts';
import { type Mechanic, registeredMechanics } from './mechanic.ts';

// No field has a default: a default would enter the canonical hash, and a later one would change old games' hashes.

const symbolFields = {
  pays: payTable.optional(),
  wild: z.boolean().optional(),
  scatter: z.boolean().optional(),
};

const gameFields = {
  format: formatVersion(1),
  board: boardSchema,
  cap: multiple,
  credits: count.max(LIMITS.credits).optional(),
};

const modeFields = {
  cost: multiple,
  reels: reelSetName.optional(),
  spins: withStarter(count.max(LIMITS.boughtSpins), '10').optional(),
};

/** The type of an object with these keys of `math.yaml`. */
export type KeysOf<Shape extends z.core.$ZodShape> = z.infer<z.ZodObject<Shape>>;

// Mechanics add their keys to these four by declaration merging.
export interface SymbolMath extends KeysOf<typeof symbolFields> {}
// biome-ignore lint/suspicious/noEmptyInterface: a type alias cannot be merged into
export interface Features {}
/** The keys that mechanics add to the settings of others. */
// biome-ignore lint/suspicious/noEmptyInterface: a type alias cannot be merged into
export interface AddedKeys {}
export interface ModeMath extends KeysOf<typeof modeFields> {
  /** The name of the mechanic whose feature it starts. Without one, it plays a base spin. */
  feature?: string | undefined;
}
export interface MathFile extends KeysOf<typeof gameFields> {
  /** The name of the evaluator. */
  pay: string;
  symbols: Record<string, SymbolMath>;
  features?: Features | undefined;
  /** `feature` is the name of a mechanic. */
  buy?: { feature: string; cost: number } | undefined;
  modes?: Record<string, ModeMath> | undefined;
  /** Never in a file. A variant, which is a game's math during a feature that changes the symbols, has the game's own here. */
  variantOf?: MathFile;
}

/** The schema of `math.yaml`, with the keys of every registered mechanic. */
export const mathSchema = perRegistry(() => {
  const mechanics = registeredMechanics();
  const keysAt = (place: 'symbol' | 'game'): object =>
    Object.fromEntries(mechanics.flatMap(({ schema }) => Object.entries(schema?.[place] ?? {})));
  const namesOf = (test: (each: Mechanic) => unknown): string[] =>
    mechanics.filter(test).map(({ name }) => name);
  const buyable = namesOf((each) => each.triggers).sort();
  const symbol = z.strictObject(
    { ...symbolFields, ...keysAt('symbol') },
    {
      error: ({ input }) =>
        input === null ? 'has no value. Write {} for a symbol that pays nothing' : undefined,
    },
  );
  const settings = mechanics.flatMap(({ name, schema: { settings: own } = {} }) => {
    const added = Object.assign({}, ...mechanics.map(({ schema }) => schema?.addsTo?.[name]));
    return own
      ? [[name, (typeof own === 'function' ? own({ added, symbol }) : own).optional()] as const]
      : [];
  });
  const features: z.ZodType<Features> = z.strictObject(Object.fromEntries(settings));
  return z.strictObject({
    ...gameFields,
    pay: z.enum(namesOf((each) => each.evaluator)),
    ...keysAt('game'),
    symbols: z.record(symbolId, symbol),
    features: features.optional(),
    buy: withStarter(
      z.strictObject({ feature: z.enum(buyable), cost: count.max(LIMITS.multiple) }),
      `{ feature: ${buyable[0]}, cost: 100 }`,
    ).optional(),
    modes: z
      .record(modeName, z.strictObject({ ...modeFields, feature: z.enum(buyable).optional() }))
      .optional(),
  });
});

/** What to add to a fault at this path, where its cause may be a plug-in that is not there. */
export function pluginHint(path: readonly PropertyKey[], written: unknown): string {
  const name = path.length === 2 && path[0] === 'features' ? path[1] : path.join() === 'pay' && written;
  if (typeof name !== 'string' || registeredMechanics().some((each) => each.name === name)) return '';
  return `. If "${name.slice(0, 40)}" is a mechanic from a plug-in, list that plug-in in reelwright.config.js`;
}
