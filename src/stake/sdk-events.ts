import * as z from 'zod/mini';

// The events of math-sdk's scatter and lines games. Amounts are hundredths of the base bet.

const whole = z.int().check(z.nonnegative());
const positions = z.array(z.object({ reel: whole, row: whole }));
const symbols = z.array(z.array(z.object({ name: z.string(), multiplier: z.nullish(whole) })));

function event<Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const sdkEvent = z.discriminatedUnion('type', [
  event('reveal', {
    board: symbols,
    paddingPositions: z.nullish(z.array(whole)),
    anticipation: z.nullish(z.array(whole)),
  }),
  event('winInfo', {
    totalWin: whole,
    wins: z.array(
      z.object({
        symbol: z.string(),
        win: whole,
        positions,
        meta: z.nullish(z.object({ lineIndex: z.optional(whole) })),
      }),
    ),
  }),
  event('tumbleBoard', { explodingSymbols: positions, newSymbols: symbols }),
  event('updateGlobalMult', { globalMult: whole }),
  event('boardMultiplierInfo', {
    multInfo: z.object({ positions }),
    winInfo: z.object({ boardMult: whole, totalWin: whole }),
  }),
  event('setTotalWin', { amount: whole }),
  event('freeSpinTrigger', { totalFs: whole, positions }),
  event('freeSpinRetrigger', { totalFs: whole, positions }),
  event('updateFreeSpin', {}),
  event('freeSpinEnd', {}),
  event('wincap', { amount: whole }),
  event('finalWin', { amount: whole }),
  // These repeat what other events have said.
  event('updateTumbleWin', {}),
  event('setTumbleWin', {}),
  event('setWin', {}),
  event('enterBonus', {}),
]);

export type SdkEvent = z.infer<typeof sdkEvent>;
export type SdkEventOf<Type extends SdkEvent['type']> = Extract<SdkEvent, { type: Type }>;

const typed = z.object({ type: z.string() });

export function typeOf(data: unknown): string | undefined {
  return typed.safeParse(data).data?.type;
}

/** The error is the rest of a sentence about the event. */
export function readSdkEvent(data: unknown): SdkEvent {
  const { data: read, error } = sdkEvent.safeParse(data);
  if (!error) return read;
  const field = error.issues[0]?.path.join('.');
  throw new Error(field && field !== 'type' ? `has no valid "${field}"` : 'is not one that can be presented');
}
