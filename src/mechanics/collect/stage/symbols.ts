import {
  type Brush,
  type Cell,
  type CellStyle,
  moneyText,
  type PublicConfig,
  printNumber,
  type SymbolStyle,
  stamp,
  type Texture,
  toAmount,
} from '../../../mechanic/client.ts';
import { CASH, COLLECTOR } from '../sounds.ts';

/** From so many bets up, a cash symbol has a colour, unless the game has pictures for its values. Highest first. */
const ENAMELS = [
  [50, 0xe80828],
  [10, 0x9818f0],
  [5, 0x0c60f0],
] as const;

function enamelOf({ artwork, unit }: Brush, { symbol, cash = 0 }: Cell): number | undefined {
  if (artwork.steps(symbol).length > 0) return undefined;
  return ENAMELS.find(([least]) => cash >= least * unit)?.[1];
}

/** No symbol can pay more than the cap. */
function cashText(brush: Brush, { cash = 0 }: Cell): string {
  return moneyText(brush, Math.min(cash, toAmount(brush.config.max_win, brush.unit)));
}

export function symbolStyles({ features: { collect } }: PublicConfig): Record<string, Partial<SymbolStyle>> {
  if (!collect) return {};
  return {
    [collect.symbol]: {
      acts: { win: ['swell', 'shine'], land: ['shine'] },
      isValued: true,
      land: (shot, _, { at, count }) => shot.cue(at, CASH, count),
    },
    [collect.collector]: {
      acts: { win: ['beat', 'rays', 'sparks'], land: ['slam', 'rings'] },
      land: (shot, _, { at, count }) => shot.cue(at, COLLECTOR, count),
    },
  };
}

export function cashPicture({ pictures, unit }: Brush, { symbol, cash = 0 }: Cell): Texture {
  return pictures.symbol(symbol, cash / unit);
}

export const cashCell: CellStyle = {
  carries: ({ cash }) => cash !== undefined,
  picture: cashPicture,
  tint: enamelOf,
  isFramed: true,
  print(brush, { cell }, at, lettering) {
    const { back, layout } = brush;
    const size = layout.symbolSize;
    const { scale, alpha } = lettering;
    const tint = enamelOf(brush, cell);
    if (tint !== undefined) {
      const dimmed = alpha * (((lettering.tint ?? 0xff) & 0xff) / 0xff);
      stamp(brush, back, 'disc', at, size * 0.66 * scale, { tint, alpha: dimmed * 0.85 });
      stamp(brush, back, 'glow', at, size * 1.1 * scale, { tint, alpha: dimmed });
    }
    const style = { size: size * 0.34, width: size * 0.9, face: 'plain', ...lettering } as const;
    printNumber(brush, back, cashText(brush, cell), at, style);
  },
  speak: ({ cash = 0 }, { money, config, view }) =>
    money(Math.min(cash, toAmount(config.max_win, view.unit))),
};
