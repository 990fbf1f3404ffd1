import {
  includes,
  meter,
  type Piece,
  type Position,
  type PrizeTier,
  type PublicConfig,
  pieceOf,
  type Scene,
  scenePart,
  toAmount,
  type View,
} from '../../../mechanic/client.ts';
import type { ShownCoin } from '../events.ts';
import type { RespinsView } from '../view.ts';

declare module '../../../mechanic/client.ts' {
  interface Piece {
    /** The amount printed on a coin of the respins, which can count up, and what the coin last acted with. */
    value?: number;
    power?: number | undefined;
  }
}

export function coinSymbol({ features, foreign }: PublicConfig): string {
  return features.hold_and_win?.symbol ?? foreign?.prize ?? '';
}

export function coinPiece(
  config: PublicConfig,
  respins: RespinsView | undefined,
  cell: Position,
  coin: ShownCoin | null,
): Piece {
  const symbol = coinSymbol(config);
  const power = respins?.powers.find((each) => includes([each], cell))?.power;
  return {
    ...pieceOf(coin ? { symbol, coin } : { symbol }, cell.col, cell.row),
    value: coin?.value ?? 0,
    power,
  };
}

/** The coins that the respins still need, for a new row or else for a full board. */
export function goalOf(
  { features, board }: PublicConfig,
  respins: RespinsView | undefined,
): { alpha: number; value: number; isRow: number } {
  const cells = respins?.coins.flat() ?? [];
  const row = features.hold_and_win?.expansions[(respins?.coins[0]?.length ?? 0) - board.rows];
  const wanted = row?.coins ?? (features.hold_and_win?.full_board ? cells.length : 0);
  const value = Math.max(0, wanted - cells.filter(Boolean).length);
  return {
    alpha: Number(respins !== undefined && (row !== undefined || value > 0)),
    value,
    isRow: Number(row !== undefined),
  };
}

export const respinScene = scenePart(({ holdAndWin: respins }, config) => ({
  goal: { ...goalOf(config, respins), scale: 1 },
  /** `shift` is in rows, and is not 0 only while a row opens on top. */
  sockets: { shift: 0 },
  factors: (respins?.factors ?? []).map(({ col, row, factor }) => ({ ...meter(true, factor), col, row })),
  lamps: { ...meter(respins !== undefined, respins?.left), of: respins?.respins ?? 0 },
}));

/** During the respins there is a piece for every socket, so that rows keep their indexes. Those of empty ones are invisible. */
export function arrangeCoins(scene: Scene): void {
  const respins = scene.view.holdAndWin;
  if (!respins) return;
  scene.pieces = respins.coins.map((column, col) =>
    column.map((coin, row) => ({
      ...coinPiece(scene.config, respins, { col, row }, coin),
      alpha: Number(coin !== null),
    })),
  );
  scene.rows = respins.coins[0]?.length ?? scene.rows;
  scene.reelsCovered = 1;
}

/** A jackpot is lit while its coin is on the board, or once a full board has won it. */
export function jackpotTiers({ features }: PublicConfig, { holdAndWin: respins, unit }: View): PrizeTier[] {
  return (features.hold_and_win?.jackpots ?? []).map(({ tier, value }) => ({
    name: tier,
    amount: toAmount(value, unit),
    lit: Number(
      respins?.awarded === tier || respins?.coins.flat().some((coin) => coin?.tier === tier) === true,
    ),
  }));
}
