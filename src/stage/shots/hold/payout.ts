import type { Cell, EventOf } from '../../../engine/events.ts';
import { flight, label } from '../../effects/labels.ts';
import { burst } from '../../effects/sparks.ts';
import { includes } from '../../scene.ts';
import type { Shot } from '../../shot.ts';
import { TIMINGS } from '../../timings.ts';
import { announceJackpot } from '../jackpot.ts';
import { weightOf } from '../landings.ts';
import { credit } from '../lights.ts';

function tierCoin({ setting }: Shot, tier: string): Cell {
  return { symbol: setting.config.features.hold_and_win?.symbol ?? '', coin: { kind: 'tier', tier } };
}

export function showFullBoard(shot: Shot, { tier, amount }: EventOf<'fullBoard'>): void {
  const { scene } = shot;
  for (const piece of scene.pieces.flat()) {
    const at = (piece.col + piece.row) * TIMINGS.act.gap;
    shot.act([piece], 'win', at, TIMINGS.wins.quick.act);
    shot.effect(at, TIMINGS.sparks, burst({ col: piece.col, row: piece.row }, undefined, 2));
  }
  shot.cue(0, 'feature');
  if (amount > 0) {
    const over = announceJackpot(shot, shot.end, {
      rung: scene.rungs.findIndex(({ name }) => name === tier),
      amount,
      cell: tier === undefined ? undefined : tierCoin(shot, tier),
      title: (words) => (tier === undefined ? words.fullBoard : `${tier} ${words.jackpot}`),
      ...(tier !== undefined && { note: (words) => words.fullBoard }),
    });
    shot.effect(over, TIMINGS.multiplier.fly, flight(undefined, 'board', 'plaque'));
  }
  credit(shot, shot.end);
}

/**
 * Each jackpot on the board has its banner, and then each coin takes its cell's factor and pours into the plaque.
 * The plaque already holds the coins' own values, so it rises only by what the factors add.
 */
export function showSettle(shot: Shot, { prizes }: EventOf<'settle'>): void {
  const { scene, setting } = shot;
  const { arc, gap, fastestGap, factor: factorPause } = TIMINGS.settle;
  const { shown, total } = setting.after;
  let at: number = TIMINGS.pulse;
  for (const [rung, { name, amount }] of [...scene.rungs.entries()].reverse()) {
    const coins = shot.piecesAt(prizes).filter(({ cell }) => cell.coin?.tier === name);
    if (coins.length === 0) continue;
    const many = coins.length > 1 ? `${coins.length} × ` : '';
    shot.act(coins, 'win', at, TIMINGS.wins.quick.act);
    at = announceJackpot(shot, at, {
      rung,
      amount,
      cell: tierCoin(shot, name),
      title: (words) => `${many}${name} ${words.jackpot}`,
    });
  }

  prizes.forEach(({ col, row, amount, factor }, index) => {
    const cell = { col, row };
    const [piece] = shot.piecesAt([cell]);
    if (!piece) throw new Error('A prize lies off the board.');
    const badge = scene.factors.find((each) => factor > 1 && includes([each], cell));
    if (badge) {
      at = shot.pulse(badge, at, 1.9, factorPause * 0.7);
      shot.cue(at, 'strike', weightOf(factor));
      shot.effect(at, TIMINGS.sparks, burst(cell, piece.cell, 10, 1.3));
      const raised = { col, row: row - 0.42 };
      if (!shown.withheld)
        at = shot.effect(at, factorPause, label(Math.min(amount, total), raised, { size: 0.4 }));
    }
    shot.act([piece], 'win', at, arc);
    const arrived = shot.effect(at, arc, flight(undefined, cell, 'plaque', { hue: piece.cell }));
    shot.pulse(scene.plaque, arrived, 1.14, fastestGap);
    shot.cue(arrived, 'add', index);
    at += Math.max(fastestGap, gap * 0.9 ** index);
  });
  credit(shot, shot.end, TIMINGS.pulse * 2, 1.35);
}
