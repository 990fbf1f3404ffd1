import type { Words } from '../../text/en.ts';
import { stamp, tintOf } from '../paint/brush.ts';
import { printNumber, printWords } from '../paint/lettering.ts';
import type { Effect, Shot } from '../shot.ts';
import { TIMINGS } from '../timings.ts';
import { easeIn, overshoot, within } from './curves.ts';
import { type Reading, readingText } from './labels.ts';

type Phrase = (words: Words['stage']) => string;

export interface Announcement {
  above: Phrase;
  /** Read on every frame, so that it can count up. */
  reading: () => Reading;
  below?: Phrase;
  /** A swell for the title, which a timeline may drive. */
  title?: { scale: number };
  /** Painted between the veil and the banner. */
  behind?: Effect;
}

/** Dims the game and shows a banner for `length` milliseconds. */
export function announce(shot: Shot, at: number, length: number, announcement: Announcement): number {
  return shot.effect(at, length, banner(announcement, length));
}

function banner({ above, reading, below, title, behind }: Announcement, length: number): Effect {
  return (brush, progress) => {
    const { front, pictures, layout, viewport, text } = brush;
    const { enter, leave } = TIMINGS.banner;
    const time = progress * length;
    const gone = easeIn(within(time, length - leave, length));
    const alpha = within(time, 0, enter / 2) * (1 - gone);
    const scale = brush.calm ? 1 : (0.4 + 0.6 * overshoot(within(time, 0, enter))) * (1 + gone * 0.15);
    const { x, y, w, h } = layout.banner;
    const { width, height } = viewport;
    const tint = tintOf(brush.artwork.palette.glow);

    front.draw(pictures.shape('solid'), width / 2, height / 2, width, height, {
      tint: 0x07020d,
      alpha: alpha * 0.7,
    });
    stamp(brush, front, 'rays', layout.banner, w * 1.6 * scale, {
      tint,
      alpha: alpha * 0.85,
      rotation: brush.calm ? 0 : time / 4200,
    });
    behind?.(brush, progress);
    front.draw(pictures.part('banner'), x, y, w * scale, h * scale, { alpha });

    const line = (offset: number): { x: number; y: number } => ({ x, y: y + h * offset * scale });
    const style = { scale, alpha, width: w * 0.62 };
    const figures = readingText(brush, reading());
    const titleScale = scale * (title?.scale ?? 1);
    if (below) {
      printWords(brush, front, above(text.stage), line(-0.17), {
        ...style,
        size: h * 0.09,
        scale: titleScale,
      });
      printNumber(brush, front, figures, line(0.02), { ...style, size: h * 0.25 });
      printWords(brush, front, below(text.stage), line(0.21), { ...style, size: h * 0.09 });
    } else {
      printWords(brush, front, above(text.stage), line(-0.1), {
        ...style,
        size: h * 0.18,
        scale: titleScale,
        face: 'gold',
      });
      printNumber(brush, front, figures, line(0.14), { ...style, size: h * 0.2, face: 'plain' });
    }
  };
}
