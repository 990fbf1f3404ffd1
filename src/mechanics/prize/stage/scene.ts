import { scenePart } from '../../../mechanic/client.ts';

/** What the wheel and the pick share. */
export const prizeScene = scenePart(({ prize }) => ({
  table: prize?.table ?? [],
  alpha: Number(prize !== undefined && !prize.dealt),
  scale: 1,
  /** The segment or the chest that is lit, or -1. */
  marked: -1,
  /** From 0 to 1, as all but that one fall dark. */
  lit: 0,
  /** The wheel's angle, clockwise, in segments. */
  turn: 0,
  /** The chest's rattle, from 0 to 1, and whether it is open. */
  rattle: 0,
  open: 0,
  /** 1 while the pick waits for a tap. */
  isInviting: 0,
}));

export type PrizeScene = ReturnType<typeof prizeScene>;
