import type { Cell, RoundEvent } from '../engine/events.ts';
import { isRectangle } from '../engine/heights.ts';
import { toMoney } from '../engine/money.ts';
import type { PublicConfig } from '../engine/public-config.ts';
import type { MechanicClient, Speech } from '../mechanic/client/definition.ts';
import { cellStyle, followersOf, mechanicsOf } from '../mechanic/client/registry.ts';
import { type GameState, shownBalance } from '../store/state.ts';
import { inLanguage, nameOf, rowByRow } from '../store/symbols.ts';
import type { Text } from '../text/text.ts';
import { spokenWins } from './spoken-wins.ts';

function speechOf({ view, viewBet, config }: GameState, text: Text): Speech {
  return {
    view,
    text,
    config: inLanguage(config, text.language),
    money: (amount) => text.money(toMoney(amount, viewBet, view.unit)),
  };
}

/** The last mechanic that has something to say. A feature inside another comes later in the order. */
function lastSaid(
  config: PublicConfig,
  say: (client: MechanicClient) => string | undefined,
): string | undefined {
  return mechanicsOf(config).clients.map(say).findLast(Boolean);
}

function aboutEvent(event: RoundEvent | undefined, state: GameState, text: Text): string {
  const { config } = state;
  if (event?.type === 'end') return '';
  const speech = speechOf(state, text);
  const after = state.showing?.views[state.cursor + 1] ?? state.view;
  const own =
    event?.type === 'wins'
      ? spokenWins(event.wins, { ...speech, view: after }) || undefined
      : event && mechanicsOf(config).events.get(event.type)?.speak(event, speech);
  const added = event ? followersOf(config, event).map(({ speak }) => speak?.(event, speech)) : [];
  return (
    [own, ...added].filter(Boolean).join(' ') || (lastSaid(config, ({ status }) => status?.(speech)) ?? '')
  );
}

/** What a screen reader is told: a feature as it unfolds, and every round's result. */
export function spokenResult(state: GameState, text: Text): string {
  const { showing, cursor, finished, replay } = state;
  const { spoken } = text;
  if (showing) return aboutEvent(showing.round.events[cursor], state, text);
  if (!finished) return '';
  const events = 'events' in finished.round ? finished.round.events : [];
  const { foreign, max_win } = state.config;
  const cap = ('mode' in finished.round && foreign?.modes[finished.round.mode]?.max_win) || max_win;
  const winTypes = new Set(
    events.flatMap((event) => (event.type === 'wins' ? event.wins.map(({ type }) => type) : [])),
  );
  return [
    replay && `${text.history.replay}.`,
    ...[...winTypes].map((type) => mechanicsOf(state.config).wins.get(type)?.speak?.(text)),
    events.some((event) => event.type === 'end' && event.capped) && text.stage.capReached(text.times(cap)),
    finished.payout > 0 ? spoken.win(text.money(finished.payout)) : spoken.noWin,
    !replay && spoken.balance(text.balance(shownBalance(state))),
  ]
    .filter(Boolean)
    .join(' ');
}

/** The canvas in words, row by row. */
export function describeBoard(state: GameState, text: Text): string {
  const { config, view } = state;
  const speech = speechOf(state, text);
  const describe = (cell: Cell): string =>
    [nameOf(speech.config, cell.symbol), cellStyle(config, cell)?.speak(cell, speech)]
      .filter(Boolean)
      .join(' ');
  const columns = view.cells.map((column) => column.map(describe));
  const board = isRectangle(config.board)
    ? text.spoken.board(rowByRow(columns))
    : text.spoken.reels(columns.map((column) => column.join(', ')).join('; '));
  return (
    lastSaid(config, (client) => client.describeBoard?.(speech)) ??
    [board, spokenWins(view.wins, speech)].filter(Boolean).join('. ')
  );
}
