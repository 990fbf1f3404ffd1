import {
  type Brush,
  between,
  burst,
  configAt,
  type EventOf,
  easeInOut,
  easeOut,
  envelope,
  locate,
  moneyText,
  noise,
  type Shot,
  shake,
  stamp,
  TIMINGS,
  tintFor,
  toAmount,
  within,
} from '../../../mechanic/client.ts';
import { CHOSEN, PAGE } from '../sounds.ts';
import { words } from '../text/words.ts';
import {
  type Book,
  type Leaf,
  pageCentre,
  paintBook,
  paintLettering,
  paintPays,
  paintRadiance,
  symbolSize,
} from './book.ts';
import { BADGE, BADGE_SYMBOL, specialOf } from './scene.ts';

/** Milliseconds, at normal speed. */
const TIMES = { enter: 380, cover: 460, stand: 1900, leave: 260, fly: 520 };
/** How long each page takes to turn. The next starts when one is `OVERLAP` of the way over. */
const PAGES = [420, 200, 170, 170, 170, 190, 230, 300, 400, 620];
const OVERLAP = 0.72;

/** A leaf, and when it turns. */
type Turning = Omit<Leaf, 'turn'> & { at: number; length: number };

/** The cover, then the pages that turn before the chosen one: a blank one, and the other symbols from the least paid up. */
function leavesOf({ context }: Shot, symbol: string): Turning[] {
  const { features } = context.config;
  const others = features.special_symbol?.symbols.filter((id) => id !== symbol) ?? [];
  const isStill = context.reducedMotion || others.length === 0;
  const lengths = isStill ? PAGES.slice(0, 1) : PAGES;
  let at = TIMES.enter;
  const cover = { front: { isCover: true }, back: { isCover: true } };
  const leaves: Turning[] = [{ ...cover, at, length: TIMES.cover }];
  at += TIMES.cover * 0.3;
  lengths.forEach((length, page) => {
    const shown = page === 0 ? undefined : others.at(-1 - ((page - 1) % others.length));
    leaves.push({ front: { symbol: shown }, back: {}, at, length });
    at += length * (page === 0 ? 1 : OVERLAP);
  });
  return leaves;
}

function bookAt({ layout: { banner, portrait }, reducedMotion }: Brush, time: number, leaving: number): Book {
  const opened = reducedMotion ? 1 : easeOut(within(time, TIMES.enter, TIMES.enter + TIMES.cover));
  const scale = reducedMotion ? 1 : 0.4 + 0.6 * easeOut(within(time, 0, TIMES.enter)) - 0.1 * leaving;
  const w = banner.w * (portrait ? 0.45 : 0.39) * scale;
  const alpha = within(time, 0, TIMES.enter / 2) * (1 - leaving);
  return { x: banner.x - (w / 2) * (1 - opened), y: banner.y, w, h: w * 1.18, alpha };
}

/** The chosen symbol swells on its page, in a ring of sparks. */
function paintChosen(brush: Brush, book: Book, symbol: string, since: number): void {
  const { front, pictures, reducedMotion } = brush;
  const at = pageCentre(book, 1);
  const out = reducedMotion ? 1 : within(since, 0, 700);
  const size = symbolSize(book) * (1 + 0.3 * envelope(out, 0.2, 0.8));
  const alpha = reducedMotion ? within(since, 0, TIMINGS.pulse) : 1;
  const tint = tintFor(brush, { symbol });
  stamp(brush, front, 'rays', at, size * 1.7, { tint, alpha: book.alpha * alpha * 0.8, rotation: out });
  front.draw(pictures.symbol(symbol, undefined), at.x, at.y, size, size, { alpha });
  stamp(brush, front, 'ring', at, size * (1 + 2.4 * easeOut(out)), { alpha: (1 - out) ** 2, light: true });
  for (let spark = 0; spark < 14; spark++) {
    const angle = ((spark + noise(1, spark)) / 14) * 2 * Math.PI;
    const away = size * (0.45 + (0.3 + 0.7 * noise(2, spark)) * easeOut(out));
    const place = { x: at.x + away * Math.cos(angle), y: at.y + away * Math.sin(angle) };
    stamp(brush, front, 'sparkle', place, size * 0.36 * (1 - out), { tint: 0xffe27a, rotation: out * 3 });
  }
}

/** What the symbol pays on all the lines together, for each number of reels from the most down. */
function paysOf(brush: Brush, { context }: Shot, symbol: string): [string, string][] {
  const { symbols, lines, max_win } = configAt(context.config, context.after);
  return Object.entries(symbols.find(({ id }) => id === symbol)?.pays ?? {})
    .map(([count, pay]): [string, string] => [
      count,
      moneyText(brush, toAmount(Math.min(pay * lines.length, max_win), context.after.unit)),
    ])
    .reverse();
}

/** A book opens, and its pages turn ever more slowly until it stands at the symbol, which then flies to its badge. */
export function showChoice(shot: Shot, { symbol }: EventOf<'specialChosen'>): void {
  const leaves = leavesOf(shot, symbol);
  const { reducedMotion } = shot.context;
  const chosen = Math.max(...leaves.map(({ at, length }) => at + length));
  const gone = chosen + TIMES.stand;
  const length = gone + TIMES.leave;
  for (const [page, { at }] of leaves.entries()) if (!reducedMotion) shot.cue(at, PAGE, page);
  shot.cue(chosen, CHOSEN);
  shot.halt(chosen);
  shot.effect(chosen, TIMINGS.land.shake, shake(0.6));

  shot.effect(0, length, (brush, progress) => {
    const time = progress * length;
    const book = bookAt(brush, time, within(time, gone, length));
    const told = book.alpha * within(time, chosen, chosen + TIMINGS.pulse);
    const { banner } = brush.layout;
    brush.camera.veil = Math.max(brush.camera.veil, book.alpha * 0.78);
    paintRadiance(brush, banner, banner.w * (1.15 + 0.3 * told), book.alpha);
    const turned = leaves.map(({ at, length: turning, ...sides }) => ({
      ...sides,
      turn: reducedMotion ? 1 : within(time, at, at + turning),
    }));
    const isWaiting = time < chosen && !reducedMotion;
    paintBook(brush, book, [...turned, { front: isWaiting ? { symbol } : {}, back: {}, turn: 0 }]);
    paintLettering(brush, book, words(brush.text).title, words(brush.text).rule, told);
    paintPays(brush, { ...book, alpha: told }, symbol, paysOf(brush, shot, symbol));
    if (time >= chosen && time < gone) paintChosen(brush, book, symbol, time - chosen);
  });

  const { badge } = specialOf(shot.scene);
  const arrived = shot.effect(gone, reducedMotion ? TIMES.leave : TIMES.fly, (brush, progress) => {
    const book = bookAt(brush, gone, 0);
    const along = reducedMotion ? 0 : easeInOut(progress);
    const { x, y } = between(pageCentre(book, 1), locate(brush.layout, BADGE), along);
    const last = (brush.layout.badges.specialSymbol?.w ?? 0) * BADGE_SYMBOL;
    const size = symbolSize(book) + (last - symbolSize(book)) * along;
    const ink = { alpha: reducedMotion ? 1 - progress : 1 };
    brush.front.draw(brush.pictures.symbol(symbol, undefined), x, y, size, size, ink);
  });
  shot.cue(gone, 'fly');
  shot.tween(badge, { alpha: 1 }, gone, TIMES.leave);
  shot.set(badge, { filled: 1 }, arrived);
  specialOf(shot.scene).symbol = symbol;
  shot.cue(arrived, 'add');
  shot.effect(arrived, TIMINGS.sparks, burst(BADGE, { symbol }, 10, 1.3));
  shot.pulse(badge, arrived, 1.25, TIMINGS.pulse * 1.6);
}
