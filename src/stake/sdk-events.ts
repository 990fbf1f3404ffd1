import * as z from 'zod/mini';

// The events of math-sdk's sample games. Amounts are hundredths of the base bet.

const whole = z.int().check(z.nonnegative());
const position = z.object({ reel: whole, row: whole });
const positions = z.array(position);
const symbols = z.array(z.array(z.object({ name: z.string(), multiplier: z.nullish(whole) })));
const wilds = z.array(z.extend(position, { mult: z.nullish(whole) }));
const prizes = z.array(z.extend(position, { prize: whole }));

const win = z.object({
  symbol: z.string(),
  win: whole,
  positions,
  clusterSize: z.nullish(whole),
  meta: z.nullish(
    z.object({
      lineIndex: z.nullish(whole),
      ways: z.nullish(whole),
      lineMultiplier: z.nullish(z.number()),
      clusterMult: z.nullish(z.number()),
    }),
  ),
});

function event<Type extends string, Shape extends z.core.$ZodLooseShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

const sdkEvent = z.discriminatedUnion('type', [
  event('reveal', {
    board: symbols,
    paddingPositions: z.nullish(z.array(whole)),
    anticipation: z.nullish(z.array(whole)),
  }),
  event('winInfo', { totalWin: whole, wins: z.array(win) }),
  event('tumbleBoard', { explodingSymbols: positions, newSymbols: symbols }),
  event('updateGlobalMult', { globalMult: whole }),
  event('boardMultiplierInfo', {
    multInfo: z.object({ positions }),
    winInfo: z.object({ boardMult: whole, totalWin: whole }),
  }),
  // Unlike every other event's, its rows leave the hidden cells out.
  event('updateGrid', { gridMultipliers: z.array(z.array(whole)) }),
  event('newExpandingWilds', { newWilds: wilds }),
  event('updateExpandingWilds', { existingWilds: wilds }),
  event('newStickySymbols', { newPrizes: prizes }),
  event('prizeWinInfo', { totalWin: whole, wins: prizes }),
  event('setTotalWin', { amount: whole }),
  event('freeSpinTrigger', { totalFs: whole, positions }),
  event('freeSpinRetrigger', { totalFs: whole, positions }),
  event('updateFreeSpin', { amount: z.nullish(whole), total: z.nullish(whole) }),
  event('freeSpinEnd', {}),
  event('wincap', { amount: whole }),
  event('finalWin', { amount: whole }),
  // These repeat what other events have said.
  event('updateTumbleWin', {}),
  event('setTumbleWin', {}),
  event('setWin', {}),
  event('enterBonus', {}),
]);

export type SdkWin = z.infer<typeof win>;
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

/** The first event of a type after the one at `index`, unless an event of a type in `before` comes sooner. */
export function nextOf<Type extends SdkEvent['type']>(
  book: readonly SdkEvent[],
  index: number,
  type: Type,
  before: readonly SdkEvent['type'][],
): SdkEventOf<Type> | undefined {
  const isWanted = (each: SdkEvent): each is SdkEventOf<Type> => each.type === type;
  for (let at = index + 1, each = book[at]; each && !before.includes(each.type); each = book[++at])
    if (isWanted(each)) return each;
  return undefined;
}
