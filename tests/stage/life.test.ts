import { describe, expect, test } from 'vitest';
import { AMBIENT_MOTIONS, BIG_WINS, POSES, TRIMMINGS } from '../../src/engine/config/motion-schema.ts';
import { findScenario, publicConfig, seededDealer } from '../../src/engine/index.ts';
import { BIG_WIN_NAMES } from '../../src/skin/motion.ts';
import { POSES as MOVES } from '../../src/stage/acts/poses.ts';
import { restingShot, shotFor } from '../../src/stage/shots/shot-for.ts';
import { RATES } from '../../src/stage/timings.ts';
import { openingView } from '../../src/store/view.ts';
import { SHIPPED, shipped } from '../support/client.ts';
import { easel, painter, showingOf } from '../support/easel.ts';
import { CROWN, EMBER, FRUITS } from '../support/games.ts';

const fruits = shipped(FRUITS);
const themed = (game, theme) => ({ ...game, theme: { format: 1, ...theme } });
const scenario = (game, name) =>
  showingOf(publicConfig(game), seededDealer(game, findScenario(game, name))());
const shotOf = (game, showing, type, shotOptions) =>
  shotFor(
    publicConfig(game),
    showing,
    showing.round.events.findIndex((event) => event.type === type),
    shotOptions,
  );

test.each(POSES)('the pose %s starts and ends at rest', (name) => {
  for (const progress of [0, 1]) {
    const pose = { x: 0, y: 0, wide: 1, tall: 1, turn: 0 };
    MOVES[name](pose, progress);
    const off = [pose.x, pose.y, pose.wide - 1, pose.tall - 1, Math.sin(pose.turn / 2)];
    expect(Math.max(...off.map(Math.abs))).toBeLessThan(0.001);
  }
});

test('every word of an act looks unlike the others, and reduced motion leaves them all out', () => {
  const showing = scenario(fruits, 'win');
  const [{ symbol }] = showing.round.events[1].wins;
  const looks = (win, reducedMotion) => {
    const shot = shotOf(fruits, showing, 'wins', { reducedMotion });
    const paint = painter(themed(fruits, { symbols: { [symbol]: { win } } }));
    return JSON.stringify([330, 620].map((time) => paint(shot, time).marks));
  };
  const acts = [[], ...[...POSES, ...TRIMMINGS].map((word) => [word])];
  expect(new Set(acts.map((act) => looks(act, false))).size).toBe(acts.length);
  expect(new Set(acts.map((act) => looks(act, true))).size).toBe(1);
});

test('the stage has a colour for each big win that a theme can name', () => {
  expect(BIG_WIN_NAMES).toEqual(BIG_WINS);
});

test.each(AMBIENT_MOTIONS.filter((motion) => motion !== 'still'))(
  'a layer with the motion %s moves, and repeats exactly',
  (motion) => {
    const paint = easel(themed(fruits, { ambient: [{ motion, period: 2 }] }));
    const at = (time) =>
      paint(restingShot(publicConfig(fruits), openingView(publicConfig(fruits))), 0, { time, alive: true })
        .filter((mark) => mark.startsWith('cabinet'))
        .join();
    const times = [100, 400, 700, 1000, 1300, 1600, 1900];
    expect(new Set(times.map(at)).size).toBeGreaterThan(2);
    expect(times.toReversed().map(at)).toEqual(times.map(at).reverse());
  },
);

/** How bright a picture is, roughly: the board's shade, the veil, and all that is added as light, by area. */
function brightness({ marks, camera, layout }, { shade, teaseShade }) {
  const lit = marks
    .filter(({ light }) => light)
    .reduce((sum, { w, h, alpha }) => sum + w * h * alpha * 0.2, 0);
  return (
    (1 - camera.veil) * (1 - 0.5 * Math.max(shade, teaseShade)) +
    Math.min(1, lit / (layout.board.w * layout.board.h))
  );
}

describe.each([
  [FRUITS, 'max-win'],
  [CROWN, 'tumble-chain'],
  [CROWN, 'multiplier'],
  [EMBER, 'respins'],
])('%s, %s', (id, name) => {
  test('nothing flashes more than three times a second, even in turbo', () => {
    const game = SHIPPED.find((each) => each.id === id);
    const showing = scenario(game, name);
    const paint = painter(game);
    // A flash is a rise and a fall of at least a quarter of the resting brightness.
    const flashes = [];
    let [clock, extreme, rising] = [0, 1, true];
    showing.round.events.forEach((_, cursor) => {
      const shot = shotFor(publicConfig(game), showing, cursor, { reels: game.theme.reels });
      for (let time = 0; time < shot.duration; time += 70, clock += 70 / RATES.turbo) {
        const level = brightness(paint(shot, time), shot.scene);
        if (rising ? level > extreme : level < extreme) extreme = level;
        else if (Math.abs(level - extreme) > 0.25) {
          if (rising) flashes.push(clock);
          [extreme, rising] = [level, !rising];
        }
      }
    });
    expect(flashes.length).toBeGreaterThan(0);
    expect(flashes.filter((at, index) => flashes[index + 3] - at < 1000)).toEqual([]);
  });
});
