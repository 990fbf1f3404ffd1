import {
  announcePrize,
  burst,
  type Cell,
  credit,
  type EventOf,
  flight,
  includes,
  label,
  type Shot,
  TIMINGS,
  weightOf,
} from '../../../mechanic/client.ts';
import { words } from '../text/en.ts';
import { coinSymbol, respinScene } from './scene.ts';
import { TIMES } from './timings.ts';

function tierCoin({ context }: Shot, tier: string): Cell {
  return { symbol: coinSymbol(context.config), coin: { kind: 'tier', tier } };
}

export function showFullBoard(shot: Shot, { tier, amount }: EventOf<'fullBoard'>): void {
  const { scene } = shot;
  for (const piece of scene.pieces.flat()) {
    const at = (piece.col + piece.row) * TIMES.act.gap;
    shot.act([piece], 'win', at, TIMINGS.wins.quick.act);
    shot.effect(at, TIMINGS.sparks, burst({ col: piece.col, row: piece.row }, undefined, 2));
  }
  shot.cue(0, 'feature');
  if (amount > 0) {
    const over = announcePrize(shot, shot.end, {
      rank: scene.prizes.findIndex(({ name }) => name === tier),
      amount,
      cell: tier === undefined ? undefined : tierCoin(shot, tier),
      title: (text) => (tier === undefined ? words(text).fullBoard : `${tier} ${words(text).jackpot}`),
      ...(tier !== undefined && { note: (text) => words(text).fullBoard }),
    });
    shot.effect(over, TIMINGS.flight, flight(undefined, 'board', 'plaque'));
  }
  credit(shot, shot.end);
}

/**
 * Each jackpot on the board has its banner, and then each coin takes its cell's factor and pours into the plaque.
 * The plaque already holds the coins' own values, so it rises only by what the factors add.
 */
export function showSettle(shot: Shot, { prizes }: EventOf<'settle'>): void {
  const { scene, context } = shot;
  const { arc, gap, fastestGap, factor: factorPause } = TIMES.settle;
  const { shown, total } = context.after;
  let at: number = TIMINGS.pulse;
  for (const [rank, { name, amount }] of [...scene.prizes.entries()].reverse()) {
    const coins = shot.piecesAt(prizes).filter(({ cell }) => cell.coin?.tier === name);
    if (coins.length === 0) continue;
    const many = coins.length > 1 ? `${coins.length} × ` : '';
    shot.act(coins, 'win', at, TIMINGS.wins.quick.act);
    at = announcePrize(shot, at, {
      rank,
      amount,
      cell: tierCoin(shot, name),
      title: (text) => `${many}${name} ${words(text).jackpot}`,
    });
  }

  prizes.forEach(({ col, row, amount, factor }, index) => {
    const cell = { col, row };
    const [piece] = shot.piecesAt([cell]);
    if (!piece) throw new Error('A prize lies off the board.');
    const badge = respinScene(scene).factors.find((each) => factor > 1 && includes([each], cell));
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
