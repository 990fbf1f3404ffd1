import {
  type Brush,
  type Effect,
  easeOut,
  moneyText,
  type Point,
  paintPlate,
  printNumber,
  printWords,
  prizeColor,
  tierRank,
  tintOf,
  toAmount,
  within,
} from '../../../mechanic/client.ts';
import { featureOf } from '../names.ts';
import type { ShownPrize } from '../rules.ts';
import type { PrizeScene } from './scene.ts';

/** How a prize is lettered: with figures, a word or two, or both. */
export interface Face {
  figures: string | undefined;
  title: string | undefined;
}

export function faceOf(brush: Brush, prize: ShownPrize): Face {
  const { config, text, unit } = brush;
  const feature = featureOf(config, prize, text);
  if (feature) return { figures: feature.spins?.toString(), title: feature.title };
  // No prize can pay more than the cap.
  const amount = Math.min(prize.amount ?? 0, toAmount(config.max_win, unit));
  return { figures: moneyText(brush, amount), title: prize.jackpot };
}

/** A jackpot has the colour of its tier. */
export function tierTint({ artwork, config }: Brush, jackpot: string): number {
  return tintOf(prizeColor(artwork.theme, jackpot, tierRank(config, jackpot)));
}

/** The dealt prize springs up on a plate, and leaves with the wheel or the pick. */
export function prizePlate(
  prize: ShownPrize,
  part: PrizeScene,
  place: (brush: Brush, grown: number) => Point,
): Effect {
  return (brush, progress) => {
    const { front, layout, reducedMotion } = brush;
    const { figures, title } = faceOf(brush, prize);
    const grown = reducedMotion ? 1 : easeOut(within(progress, 0, 0.2));
    const alpha = within(progress, 0, 0.06) * part.alpha;
    const scale =
      0.3 + 0.7 * grown + (reducedMotion ? 0 : 0.12 * Math.sin(Math.PI * within(progress, 0.05, 0.3)));
    const { x, y } = place(brush, grown);
    const w = layout.banner.w * 0.54;
    const isBoth = figures !== undefined && title !== undefined;
    const h = w * (isBoth ? 0.42 : 0.3);
    const tint = prize.jackpot ? tierTint(brush, prize.jackpot) : undefined;
    paintPlate(brush, { x, y, w, h }, scale, alpha, front);
    const style = { width: w * 0.68, scale, alpha };
    // "12 free spins", but "Grand 1,000.00".
    const step = isBoth ? h * scale * (prize.feature ? 1 : -1) : 0;
    if (figures) printNumber(brush, front, figures, { x, y: y - step * 0.11 }, { ...style, size: w * 0.16 });
    if (title)
      printWords(
        brush,
        front,
        title,
        { x, y: y + step * 0.18 },
        { ...style, size: w * (isBoth ? 0.085 : 0.13), tint },
      );
  };
}
