import * as z from 'zod/mini';
import { LIMITS } from './config/limits.ts';
import { type FieldsOf, wire } from './events.ts';
import { shownByBooks } from './foreign-rules.ts';
import { FIXED_FEATURES, FIXED_FIELDS } from './format-1.ts';
import { perRegistry, registeredRules } from './registry.ts';

const { amount } = wire;
const upTo = (most: number): z.ZodMiniInt => z.int().check(z.positive(), z.lte(most));
const strips = z.array(z.array(z.string()));
/** By language, where the theme gives them. */
const translations = z.optional(z.record(z.string(), z.string()));

const symbol = z.object({
  id: z.string(),
  name: z.string(),
  names: translations,
  wild: z.boolean(),
  pays: wire.pays,
});

const figures = z.object({
  method: z.enum(['exact', 'simulated']),
  rtp: amount,
  standard_error: amount,
  hit_rate: amount,
  feature_rate: amount,
  max_win: amount,
  max_win_rate: amount,
});

const mode = z.object({
  name: z.string(),
  /** In bets. */
  cost: amount,
  /** An ante stays on from spin to spin, and a buy is one round. `base` and a lone `buy` leave it out: see `modeKind`. */
  kind: z.optional(z.enum(['ante', 'buy'])),
  /** The name of the mechanic whose feature it starts, where the game has more than one or the mode is under `modes`. */
  feature: z.optional(z.string()),
  /** How many spins it gives that feature, if not the least that a trigger gives. */
  spins: z.optional(wire.whole),
  /** The name of the strips that it plays. */
  reels: z.optional(z.string()),
  title: z.optional(z.string()),
  titles: translations,
  /** Null unless measured on this very math. */
  figures: z.nullable(figures),
});

/** Math that was made elsewhere says less of itself than a game folder does. */
const foreign = z.object({
  /** By mode: its name in the publish folder, the RTP that its makers state, and its cap if that is below the game's. */
  modes: z.record(
    z.string(),
    z.object({ name: z.string(), rtp: z.optional(amount), max_win: z.optional(amount) }),
  ),
  ...FIXED_FIELDS.foreign,
  /** The symbol that can carry a prize. */
  prize: z.optional(z.string()),
  /** The highest count that its paytable lists. More of a symbol are not known to pay. */
  most_counted: z.optional(wire.whole),
  /** The mechanics that its books are shown with. */
  mechanics: z.optional(z.array(z.string())),
  /** Whether its free spins may have one. */
  running_multiplier: z.optional(z.boolean()),
  /** Missing where no book was at hand. */
  shown: z.optional(shownByBooks),
});

function configWith<Features extends z.ZodMiniType>(features: Features) {
  const variable = {
    /** Highest first. */
    symbols: z.array(symbol).check(z.minLength(1), z.maxLength(LIMITS.symbols)),
    ...FIXED_FIELDS.afterSymbols,
    features,
  };
  return z.object({
    format: z.literal([1, 2]),
    unit: z.optional(wire.unit),
    game_id: z.string(),
    title: z.string(),
    math_hash: z.string(),
    file_hash: z.string(),
    board: z.object({
      reels: upTo(LIMITS.reels),
      rows: upTo(LIMITS.rows),
      heights: z.optional(z.array(upTo(LIMITS.rows))),
      weights: z.optional(wire.pays),
    }),
    /** The name of the evaluator. */
    pay: z.string(),
    ...FIXED_FIELDS.beforeSymbols,
    ...variable,
    /** By the name of a feature's part: the fields that stand in for these while it plays. `configDuring` puts them in. */
    during: z.optional(z.record(z.string(), z.object(variable))),
    modes: z.array(mode),
    /** The cap, in bets. */
    max_win: amount,
    reels: z.catchall(z.object({ base: strips }), z.optional(strips)),
    foreign: z.optional(foreign),
  });
}

/** Each mechanic's part, under its name in snake_case. Mechanics add theirs by declaration merging. */
export interface PublicFeatures extends FieldsOf<typeof FIXED_FEATURES> {}

/** All that a client may know of a game. The paytable and help are made from this alone. */
export type PublicConfig = z.infer<ReturnType<typeof configWith<z.ZodMiniType<PublicFeatures>>>>;
export type PublicSymbol = z.infer<typeof symbol>;
export type PublicFigures = z.infer<typeof figures>;
export type PublicMode = z.infer<typeof mode>;
export type ForeignMath = z.infer<typeof foreign>;
/** From a count of symbols (or more) to a multiple of the total bet, as the player is shown it. */
export type PublicPays = z.infer<typeof wire.pays>;

export function publicName(mechanic: string): string {
  return mechanic.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

/** The config as it is while the named mechanic's feature plays. It is the same object unless that changes the symbols. */
export function configDuring(config: PublicConfig, mechanic: string): PublicConfig {
  const variant = config.during?.[publicName(mechanic)];
  return variant ? { ...config, scatter_payouts: undefined, during: undefined, ...variant } : config;
}

/** Checks the parts of the registered mechanics. Any other part is kept, so that the missing mechanic can be named. */
export const configSchema: () => z.ZodMiniType<PublicConfig> = perRegistry(() => {
  const parts = registeredRules().flatMap(({ name, publicPart }) =>
    publicPart ? [[publicName(name), z.optional(publicPart.schema)] as const] : [],
  );
  return configWith(z.looseObject({ ...Object.fromEntries(parts), ...FIXED_FEATURES }));
});
