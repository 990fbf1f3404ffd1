import { expect, test } from 'vitest';
import { findScenario, publicConfig, seededDealer } from '../../../src/engine/index.ts';
import { restingShot, shotFor } from '../../../src/stage/shots/shot-for.ts';
import { shipped } from '../../support/client.ts';
import { showingOf } from '../../support/easel.ts';
import { FRUITS } from '../../support/games.ts';

const game = shipped(FRUITS);
const config = publicConfig(game);

test('no winner is ever dimmed, in its round or while the lines take turns after it', () => {
  const showing = showingOf(config, seededDealer(game, findScenario(game, 'multi-line'))());
  const view = showing.views.at(-1);
  for (const shot of [shotFor(config, showing, 1), restingShot(config, view)]) {
    const shown = new Set();
    for (let time = 0; time < shot.duration; time += 50) {
      shot.advanceTo(time);
      expect(shot.piecesAt(view.wins.flatMap(({ cells }) => cells)).filter(({ dim }) => dim > 0)).toEqual([]);
      shown.add(
        shot.scene.outlines
          .filter(({ alpha }) => alpha === 1)
          .map(({ win }) => win.line)
          .join(),
      );
    }
    if (shot.isAtRest)
      expect([...shown]).toEqual(expect.arrayContaining(view.wins.map(({ line }) => String(line))));
  }
});
