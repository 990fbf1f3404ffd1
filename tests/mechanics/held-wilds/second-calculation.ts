// The rules of docs/mechanics/held-wilds.md a second time, for three reels with a line on each row. It shares no code
// with the engine, and takes only the stops and each new wild's multiplier from the round that it checks.

export const PAYS = { A: 6, B: 3 };
export const ROWS = 2;
export const FREE_SPINS = 3;

function lineWin(cells) {
  const plain = new Set(cells.map(({ symbol }) => symbol).filter((id) => id !== 'W'));
  const factor = Math.max(1, ...cells.map(({ multiplier = 1 }) => multiplier));
  const [symbol] = plain;
  return plain.size > 1 ? 0 : ((PAYS[symbol] ?? 0) * factor * 100) / ROWS;
}

/** `base` and `free` are the wild's keys. Returns the boards, the payout and the number of respins and free spins. */
export function replay(dealtBoards, strips, base, free, isBought = false) {
  const result = { boards: [], payout: 0, respins: 0, freeSpins: 0 };

  function spin(keys, carried) {
    const { stops, cells: dealt } = dealtBoards[result.boards.length];
    const held = keys.walks
      ? carried.filter(({ col }) => col > 0).map((wild) => ({ ...wild, col: wild.col - 1 }))
      : carried;
    const heldAt = (col, row) => held.find((wild) => wild.col === col && wild.row === row);
    const landed = strips.map((strip, col) =>
      Array.from({ length: ROWS }, (_, row) => {
        const symbol = strip[(stops[col] + row) % strip.length];
        const kept = heldAt(col, row)?.cell;
        const multiplier = kept?.multiplier ?? dealt[col][row].multiplier;
        return kept || symbol === 'W' ? { symbol: 'W', ...(keys.multiplier && { multiplier }) } : { symbol };
      }),
    );
    result.boards.push(landed);
    const read = landed.map((column) => {
      const wild = column.find(({ symbol }) => symbol === 'W');
      return keys.expands && wild ? column.map(() => wild) : column;
    });
    for (let row = 0; row < ROWS; row++) result.payout += lineWin(read.map((column) => column[row]));
    const wilds = read.flatMap((column, col) =>
      column.flatMap((cell, row) => (cell.symbol === 'W' ? { col, row, cell } : [])),
    );
    return {
      wilds,
      respins: keys.respins && wilds.length > (keys.walks ? 0 : held.length),
      triggers: landed.flat().filter(({ symbol }) => symbol === 'S').length >= 3,
    };
  }

  function freeSpins(walkingIn) {
    let wilds = walkingIn;
    for (let left = FREE_SPINS; left > 0; left--) {
      result.freeSpins++;
      if (!free.sticky && !free.walks) wilds = [];
      for (;;) {
        const spun = spin(free, wilds);
        wilds = spun.wilds;
        if (spun.triggers) left++;
        if (!spun.respins) break;
        result.respins++;
      }
    }
  }

  if (isBought) freeSpins([]);
  for (let wilds = []; !isBought; result.respins++) {
    const spun = spin(base, wilds);
    wilds = spun.wilds;
    if (spun.triggers) freeSpins(base.walks && free.walks && !spun.respins ? wilds : []);
    if (!spun.respins) break;
  }
  return result;
}
