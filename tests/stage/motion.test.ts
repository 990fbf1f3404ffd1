import { expect, test } from 'vitest';
import { findScenario, publicConfig, seededDealer } from '../../src/engine/index.ts';
import { shotFor, waitingShot } from '../../src/stage/shots/shot-for.ts';
import { TIMINGS } from '../../src/stage/timings.ts';
import { openingView } from '../../src/store/view.ts';
import { shipped } from '../support/client.ts';
import { easel, showingOf } from '../support/easel.ts';
import { CROWN } from '../support/games.ts';

const game = shipped(CROWN);
const config = publicConfig(game);
const paint = easel(game);
const symbols = (marks) => marks.filter((mark) => /^\w+ [HLSM]\d? /.test(mark));

test('with reduced motion the reels fade in place, and nothing is blurred', () => {
  const showing = showingOf(config, seededDealer(game, findScenario(game, 'loss'))());
  const places = (reducedMotion) => {
    const shot = shotFor(config, showing, 0, { reducedMotion });
    const frames = Array.from({ length: 20 }, (_, step) => symbols(paint(shot, (shot.duration * step) / 20)));
    return new Set(frames.flat().map((mark) => mark.split(' ').slice(-6, -4).join()));
  };
  expect(places(true).size).toBe(30);
  expect(places(false).size).toBeGreaterThan(100);
});

test('reels that await a reply look just like reels that have one', () => {
  const landing = shotFor(config, showingOf(config, seededDealer(game, 1)()), 0);
  const waiting = waitingShot(config, openingView(config));
  const cabinet = (shot) => paint(shot, 300).filter((mark) => !symbols([mark]).length);
  expect(cabinet(waiting)).toEqual(cabinet(landing));
});

test('a board that drops is never empty, and a late reply takes over from the wait unseen', () => {
  const showing = showingOf(config, seededDealer(game, findScenario(game, 'loss'))());
  const prompt = shotFor(config, showing, 0, { reels: 'drop' });
  for (let time = 0; time < prompt.duration; time += 25)
    expect(symbols(paint(prompt, time)).length, String(time)).toBeGreaterThan(6);
  const { unseen } = TIMINGS.drop;
  for (const waited of [0, 150, 2000]) {
    const waiting = waitingShot(config, openingView(config), { reels: 'drop' });
    const landing = shotFor(config, showing, 0, { reels: 'drop', waited });
    expect(symbols(paint(landing, unseen))).toEqual(symbols(paint(waiting, unseen + waited)));
  }
});
