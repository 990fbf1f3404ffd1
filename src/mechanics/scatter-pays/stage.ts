import {
  announcePrize,
  burst,
  credit,
  flight,
  type PrizeTier,
  type PublicConfig,
  prizeLadder,
  type Shot,
  type TeaseGoal,
  TIMINGS,
  toAmount,
  type View,
  type Win,
} from '../../mechanic/client.ts';
import { words } from './text/words.ts';

/** Milliseconds from one jackpot symbol's act to the next. */
const SYMBOL_GAP = 100;

/** Each count of a jackpot symbol is a tier of the ladder. */
export function jackpotTiers({ jackpot_payouts }: PublicConfig, { wins, unit }: View): PrizeTier[] {
  return Object.entries(jackpot_payouts).flatMap(([symbol, payouts]) =>
    Object.entries(payouts).map(([count, multiple]) => {
      const amount = toAmount(multiple, unit);
      const won = wins.some(
        (win) => win.type === 'jackpot' && win.symbol === symbol && (win.base ?? win.amount) === amount,
      );
      return { name: count, amount, counted: { symbol, count: Number(count) }, lit: Number(won) };
    }),
  );
}

export function jackpotTeases({ jackpot_payouts }: PublicConfig): TeaseGoal[] {
  return Object.entries(jackpot_payouts).map(([symbol, pays]) => ({
    symbol,
    count: Math.min(...Object.keys(pays).map(Number)),
  }));
}

/** Its symbols act one by one, and its banner follows. */
export function showJackpot(shot: Shot, win: Win, start: number): number {
  const { scene, context } = shot;
  const fly = TIMINGS.flight;
  let at = start;
  win.cells.forEach((cell, index) => {
    shot.act(shot.piecesAt([cell]), 'land', at, TIMINGS.land.act);
    shot.effect(at, TIMINGS.sparks, burst(cell, win, 6, 0.8));
    shot.cue(at, 'trigger', index);
    at += SYMBOL_GAP;
  });
  const rank = prizeLadder(context.config, { ...context.after, wins: [win] }).findIndex(({ lit }) => lit);
  shot.tween(scene, { featureBackdrop: 1 }, at, fly);
  // The meter has it as soon as the banner does.
  if (win === context.after.wins.findLast(({ type }) => type === 'jackpot'))
    credit(shot, at + TIMINGS.pulse + fly);
  const factor = win.factors?.reduce((product, each) => product * each.factor, 1);
  at = announcePrize(shot, at, {
    rank,
    amount: win.amount,
    cell: win,
    title: (text) => words(text).jackpot + (factor ? ` ${text.factor(factor)}` : ''),
  });
  shot.tween(scene, { featureBackdrop: scene.featureBackdrop }, at, fly);
  return shot.effect(at, fly, flight(undefined, 'board', 'plaque', { hue: win }));
}
