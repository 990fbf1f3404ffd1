import type { RoundEvent, ShownCoin } from '../engine/events.ts';
import { toMoney } from '../engine/money.ts';
import { type GameState, shownBalance } from '../store/state.ts';
import { inLanguage, nameOf } from '../store/symbols.ts';
import type { Text } from '../text/text.ts';

function aboutEvent(
  event: RoundEvent | undefined,
  { view, viewBet }: GameState,
  { spoken, money }: Text,
): string {
  const soFar = money(toMoney(view.shown.meter, viewBet));
  switch (event?.type) {
    case 'freeSpinsStart':
      return (event.cells.length > 0 ? spoken.freeSpins : spoken.freeSpinsBegin)(event.spins);
    case 'retrigger':
      return spoken.retrigger(event.added);
    case 'respinsStart':
      return (event.bought ? spoken.respinsBegin : spoken.respins)(event.respins);
    case 'end':
      return '';
    case 'fullBoard':
      return spoken.fullBoard;
    default: {
      const coins = view.hold?.coins.flat().filter(Boolean).length ?? 0;
      if (view.hold) return spoken.respinsLeft(coins, view.hold.left, soFar);
      return view.free?.number ? spoken.freeSpin(view.free.number, view.free.spins, soFar) : '';
    }
  }
}

/** What a screen reader is told: a feature as it unfolds, and every round's result. */
export function spokenResult(state: GameState, text: Text): string {
  const { showing, cursor, finished, replay } = state;
  const { spoken } = text;
  if (showing) return aboutEvent(showing.round.events[cursor], state, text);
  if (!finished) return '';
  const events = 'events' in finished.round ? finished.round.events : [];
  const jackpot = events.some(
    (event) => event.type === 'wins' && event.wins.some(({ type }) => type === 'jackpot'),
  );
  return [
    replay && `${text.history.replay}.`,
    jackpot && `${text.stage.jackpot}!`,
    events.some((event) => event.type === 'end' && event.capped) &&
      text.stage.capReached(text.times(state.config.max_win)),
    finished.payout > 0 ? spoken.win(text.money(finished.payout)) : spoken.noWin,
    !replay && spoken.balance(text.balance(shownBalance(state))),
  ]
    .filter(Boolean)
    .join(' ');
}

function describeCoin(
  coin: ShownCoin | null | undefined,
  bet: number,
  { spoken, stage, money }: Text,
): string {
  if (!coin || coin.kind === 'collected') return coin ? spoken.emptiedCoin : spoken.emptyCell;
  if (coin.kind === 'mystery') return spoken.mysteryCoin;
  const name = coin.kind === 'cash' || coin.kind === 'tier' ? coin.tier : stage.coins[coin.kind];
  return [name, coin.value !== undefined && money(toMoney(coin.value, bet))].filter(Boolean).join(' ');
}

/** The canvas in words, row by row. */
export function describeBoard({ view: { cells, hold }, viewBet, config }: GameState, text: Text): string {
  const named = inLanguage(config, text.language);
  const columns = hold
    ? hold.coins.map((column) => column.map((coin) => describeCoin(coin, viewBet, text)))
    : cells.map((column) =>
        column.map(({ symbol, factor, coin }) =>
          [nameOf(named, symbol), factor && text.times(factor), coin && describeCoin(coin, viewBet, text)]
            .filter(Boolean)
            .join(' '),
        ),
      );
  const rows = (columns[0] ?? []).map((_, row) => columns.map((column) => column[row]).join(', '));
  return (hold ? text.spoken.coins : text.spoken.board)(rows.join('; '));
}
