import { symbolStyle } from '../../mechanic/client/registry.ts';
import { PLAIN } from '../../mechanic/client/styles.ts';
import { type Brush, stamp } from '../paint/brush.ts';
import { Print } from '../paint/layer.ts';
import { easeOut, noise, within } from './curves.ts';

const FLIGHT = 1900;
const MOST_COINS = 96;
const FIREWORK = 1100;

const print = new Print();

/** A fountain of coins from the foot of the screen. From `level` 2 it has symbols in it, and from 3 fireworks. */
export function paintShower(brush: Brush, time: number, level: number, tint: number, alpha: number): void {
  const { front, pictures, config, viewport } = brush;
  const { width, height } = viewport;
  const unit = Math.min(width, height);
  if (brush.reducedMotion) return;
  const plain = config.symbols.filter(({ id }) => symbolStyle(config, id) === PLAIN);
  for (let shell = 0; shell < (level - 2) * 2; shell++) {
    const shots = time / FIREWORK + shell * 0.37;
    const [life, seed] = [shots % 1, shell + 8 * Math.floor(shots)];
    const centre = {
      x: width * (shell % 2 ? 0.68 : 0.02) + width * 0.3 * noise(seed, 0),
      y: height * (0.08 + 0.6 * noise(seed, 1)),
    };
    const ink = { tint, alpha: alpha * (1 - life ** 2), light: true };
    for (let spark = 0; spark < 12; spark++) {
      const [angle, reach] = [(spark * Math.PI) / 6, unit * (spark % 2 ? 0.28 : 0.17) * easeOut(life)];
      const at = {
        x: centre.x + reach * Math.cos(angle),
        y: centre.y + reach * Math.sin(angle) + unit * 0.06 * life ** 2,
      };
      stamp(brush, front, 'sparkle', at, unit * 0.1 * (1 - life * 0.5), ink);
    }
  }
  for (let coin = 0; coin < Math.min(MOST_COINS, 36 + level * 12); coin++) {
    const flights = time / FLIGHT - noise(coin, 9) ** 1.6;
    if (flights < 0) continue;
    const flight = flights % 1;
    const seed = coin + MOST_COINS * Math.floor(flights);
    const symbol = level >= 2 && coin % 7 === 0 ? plain[coin % Math.min(4, plain.length)] : undefined;
    const size = unit * (symbol ? 0.15 : 0.05 + (0.05 + level * 0.008) * noise(seed, 0));
    print.x = width * (0.5 + (noise(seed, 1) - 0.5) * (0.7 + 0.7 * flight));
    print.y =
      height +
      size -
      (height * (0.5 + level * 0.04 + 0.45 * noise(seed, 2)) + size) * 4 * flight * (1 - flight);
    const turned = symbol ? 1 : 0.15 + 0.85 * Math.abs(Math.cos(flight * (6 + 8 * noise(seed, 3))));
    const texture = symbol ? pictures.symbol(symbol.id, undefined) : pictures.part('shower');
    print.w = size * turned;
    print.h = size;
    print.alpha = alpha * within(flight, 0, 0.03);
    print.rotation = noise(seed, 4) * 6 + flight * 2;
    front.print(texture, print);
  }
}
