import { rowByRow, type Speech } from '../../mechanic/client.ts';
import type { ShownCoin } from './events.ts';
import { words } from './text/en.ts';

export function describeCoin(coin: ShownCoin | null | undefined, { text, money }: Speech): string {
  const { spoken, coins } = words(text);
  if (!coin || coin.kind === 'collected') return coin ? spoken.emptiedCoin : spoken.emptyCell;
  if (coin.kind === 'mystery') return spoken.mysteryCoin;
  const name = coin.kind === 'cash' || coin.kind === 'tier' ? coin.tier : coins[coin.kind];
  return [name, coin.value !== undefined && money(coin.value)].filter(Boolean).join(' ');
}

export function describeCoins(speech: Speech): string | undefined {
  const columns = speech.view.holdAndWin?.coins.map((column) =>
    column.map((coin) => describeCoin(coin, speech)),
  );
  return columns && words(speech.text).spoken.board(rowByRow(columns));
}

export function describeRespins({
  view: { holdAndWin: respins, shown },
  text,
  money,
}: Speech): string | undefined {
  if (!respins) return undefined;
  return words(text).spoken.status(
    respins.coins.flat().filter(Boolean).length,
    respins.left,
    money(shown.meter),
  );
}
