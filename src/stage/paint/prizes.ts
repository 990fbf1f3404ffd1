import { prizeColor } from '../../skin/motion.ts';
import type { Box } from '../layout.ts';
import type { ShownPrize } from '../prize-ladder.ts';
import type { Brush } from './brush.ts';
import { tintOf } from './colors.ts';
import { moneyText, printNumber, printWords } from './lettering.ts';
import { paintReading } from './plate.ts';

/** Only the next prize to reach shows how near it is. */
export function paintPrize(brush: Brush, prize: ShownPrize, rank: number, box: Box, isNext: boolean): void {
  const { meters, light, pictures } = brush;
  const tint = tintOf(prizeColor(brush.artwork.theme, prize.name, rank));
  if (prize.lit > 0) {
    const ink = { tint, alpha: prize.lit, light: true };
    meters.draw(pictures.shape('rays'), box.x, box.y, box.w * 1.9, box.h * 3.6, ink);
    meters.draw(pictures.shape('glow'), box.x, box.y, box.w * 2, box.h * 3.4, ink);
    light.draw(pictures.shape('glow'), box.x, box.y, box.w * 1.3, box.h * 2.2, {
      tint,
      alpha: prize.lit * 0.4,
    });
  }
  paintReading(brush, box, moneyText(brush, prize.amount, brush.nextBet), prize.scale, 1);
  if (isNext && prize.fill > 0) {
    const face = box.w * 0.76;
    const filled = face * prize.fill;
    light.draw(pictures.shape('glow'), box.x + (filled - face) / 2, box.y, filled * 1.5, box.h * 1.3, {
      tint,
      alpha: 0.6 * prize.fill,
    });
  }

  const size = box.h * 0.4;
  const y = box.y - box.h * 0.47;
  if (!prize.counted) {
    printWords(brush, meters, prize.name, { x: box.x, y }, { size, width: box.w * 0.8, tint });
    return;
  }
  printNumber(
    brush,
    meters,
    `${prize.counted.count}×`,
    { x: box.x - size * 0.62, y },
    { size, face: 'plain' },
  );
  meters.draw(
    pictures.symbol(prize.counted.symbol, undefined),
    box.x + size * 0.75,
    y,
    size * 1.45,
    size * 1.45,
  );
}
