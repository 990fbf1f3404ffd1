import { describe, expect, test } from 'vitest';
import { findScenario, publicConfig, scenariosOf, seededDealer } from '../../src/engine/index.ts';
import { restingShot, shotFor } from '../../src/stage/shots/shot-for.ts';
import { SHIPPED } from '../support/client.ts';
import { easel, showingOf } from '../support/easel.ts';

describe.each(SHIPPED)('$id', (game) => {
  const config = publicConfig(game);
  const paint = easel(game);
  const shotOptions = { reels: game.theme.reels };
  const rounds = [...scenariosOf(game.math).keys()].map((name) => [
    name,
    seededDealer(game, findScenario(game, name))(),
  ]);
  if (game.math.buy) rounds.push(['buy', seededDealer(game, 1)('buy')]);

  describe.each(rounds)('%s', (_, round) => {
    const showing = showingOf(config, round);

    test('each event’s animation ends on the picture of the view after it', () => {
      round.events.forEach(({ type }, cursor) => {
        const shot = shotFor(config, showing, cursor, shotOptions);
        const rest = restingShot(config, showing.views[cursor + 1]);
        expect(paint(shot, shot.duration), `${type} ${cursor}`).toEqual(paint(rest));
        expect(shot.win, `${type} ${cursor}`).toBe(showing.views[cursor + 1].shown.meter);
      });
    });

    test('a moment looks the same whether it is played up to or jumped to', () => {
      round.events.slice(-40).forEach((event) => {
        const cursor = round.events.indexOf(event);
        const played = shotFor(config, showing, cursor, shotOptions);
        for (const fraction of [0.2, 0.45, 0.8]) {
          const time = played.duration * fraction;
          for (let step = 5; step > 0; step--)
            played.advanceTo(Math.max(0, time - step * played.duration * 0.037));
          const picture = paint(played, time);
          expect(picture, `${event.type} ${cursor}`).toEqual(
            paint(shotFor(config, showing, cursor, shotOptions), time),
          );
          expect(picture.join()).not.toContain('NaN');
        }
      });
    });
  });
});
