import * as z from 'zod/mini';
import { LIMITS } from './config/limits.ts';
import type { MechanicRules } from './mechanic-rules.ts';
import { WHOLE_BET } from './money.ts';
import { perRegistry, registeredRules } from './registry.ts';

const whole = z.int().check(z.nonnegative());
const amount = z.number().check(z.nonnegative());
const position = z.object({ col: whole, row: whole });

/** Schemas for the fields of events and of public configs. */
export const wire = {
  /** An amount, in the round's unit, and every other count in a round. */
  whole,
  /** A multiple of the bet, as a public config states it. */
  amount,
  /** From a count of symbols (or more) to such an amount. */
  pays: z.record(z.string().check(z.regex(/^\d+$/)), amount),
  /** How many amounts make one bet. Only format 2 states it. */
  unit: z.int().check(z.positive(), z.lte(LIMITS.credits * WHOLE_BET)),
  position,
  positions: z.array(position),
  /** Running amounts travel in the events, so that no client has to add wins up. `runningAmounts` gives them. */
  running: { spinWin: whole, total: whole },
};

const cellFields = { symbol: z.string() };

const winFields = {
  type: z.string(),
  symbol: z.string(),
  cells: wire.positions,
  /** What the player is shown, before board multipliers. */
  amount: whole,
  /** Of a win that was multiplied by itself: what it was before, and each factor with the name of its mechanic. */
  base: z.optional(whole),
  factors: z.optional(z.array(z.object({ by: z.string(), factor: whole }))),
};

function coreEvents(cell: CellSchema, win: z.ZodMiniType<Win>) {
  return {
    // `teases` are the reels that slow, where the math says so itself.
    board: { cells: z.array(z.array(cell)), stops: z.array(whole), teases: z.optional(z.array(whole)) },
    wins: { wins: z.array(win), ...wire.running },
    end: { payout: whole, capped: z.boolean() },
  };
}

/** The type of an object with these fields. */
export type FieldsOf<Shape extends z.core.$ZodLooseShape> = z.infer<z.ZodMiniObject<Shape>>;
export type EventShapes = Record<string, z.core.$ZodLooseShape>;
/** The types of the events that a mechanic's `events` function describes, by their `type`. */
export type EventsOf<Describe extends (...parts: never[]) => EventShapes> = {
  [Type in keyof ReturnType<Describe>]: { type: Type } & FieldsOf<ReturnType<Describe>[Type]>;
};

// Mechanics add to these three by declaration merging.
export interface Cell extends FieldsOf<typeof cellFields> {}
export interface Win extends FieldsOf<typeof winFields> {}
export interface Events extends EventsOf<typeof coreEvents> {}

export type CellSchema = z.ZodMiniType<Cell>;
export type Position = z.infer<typeof position>;
export type RoundEvent = Events[keyof Events];
export type EventOf<Type extends keyof Events> = Events[Type];

/** Every event of the core and of the registered mechanics. */
export const eventSchema: () => z.ZodMiniType<RoundEvent> = perRegistry(() => {
  const mechanics = registeredRules();
  const added = (fieldsOf: (each: MechanicRules) => object | undefined): object =>
    Object.assign({}, ...mechanics.map(fieldsOf));
  const cell = z.object({ ...cellFields, ...added((each) => each.cellFields) });
  const win = z.object({
    ...winFields,
    ...added((each) => each.wins?.fields),
    type: z.enum([...new Set(mechanics.flatMap((each) => each.wins?.types ?? []))]),
  });
  const shapes: EventShapes[] = [
    coreEvents(cell, win),
    ...mechanics.map((each) => each.events?.(cell) ?? {}),
  ];
  const [first, ...rest] = shapes
    .flatMap((each) => Object.entries(each))
    .map(([type, shape]) => z.object({ type: z.literal(type), ...shape }));
  // The compiler knows these by declaration merging, and the program by the registry. Only here do the two meet.
  return z.discriminatedUnion('type', [first ?? z.never(), ...rest] as never) as z.ZodMiniType<RoundEvent>;
});

export const roundSchema = perRegistry(() =>
  z.object({
    format: z.optional(z.literal([1, 2])),
    unit: z.optional(wire.unit),
    game: z.string(),
    mode: z.string(),
    mathHash: z.string(),
    payout: whole,
    events: z.array(eventSchema()),
  }),
);

export type Round = z.infer<ReturnType<typeof roundSchema>>;
