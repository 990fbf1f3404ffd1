import { describe, expect, test } from 'vitest';
import { admits, displaced } from '../../src/audio/polyphony.ts';
import { findScenario, publicConfig, seededDealer } from '../../src/engine/index.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { foldViews, openingView } from '../../src/store/view.ts';
import { shipped } from '../support/client.ts';
import { CROWN, EMBER, FRUITS } from '../support/games.ts';

describe('the cues of a round', () => {
  /** The cues of a scenario, in the order they are heard, up to the first event of a type. */
  function heard(id, scenario, until = 'end') {
    const game = shipped(id);
    const config = publicConfig(game);
    const round = seededDealer(game, findScenario(game, scenario))();
    const showing = { round, views: foldViews(openingView(config), round.events, { config, cost: 1 }) };
    const events = round.events.slice(0, round.events.findIndex(({ type }) => type === until) + 1);
    const cues = events.flatMap((_, at) => shotFor(config, showing, at).cues.toSorted((a, b) => a.at - b.at));
    const levels = (...wanted) => cues.filter(({ name }) => wanted.includes(name)).map(({ level }) => level);
    return { events, names: cues.map(({ name }) => name), levels };
  }

  function expectRise(levels, least) {
    expect(levels.length).toBeGreaterThanOrEqual(least);
    expect(levels).toEqual([...new Set(levels)].sort((a, b) => a - b));
  }

  test('a loss is a spin and a stop for each reel', () => {
    const names = heard(FRUITS, 'loss').names.filter((name) => name !== 'trigger');
    expect(names).toEqual(['spin', 'reelStop', 'reelStop', 'reelStop']);
  });

  test('each tumble of a chain bursts a level higher', () => {
    const { events, levels } = heard(CROWN, 'tumble-chain');
    const tumbles = events.filter(({ type }) => type === 'tumble');
    expect(levels('burst')).toEqual([...tumbles.keys()]);
    expectRise(levels('smallWin', 'win'), 2);
  });

  test('scatters rise as they land, and a fanfare and a change of scene follow', () => {
    const { names, levels } = heard(CROWN, 'free-spins', 'freeSpinsStart');
    expectRise(levels('trigger'), 2);
    expect(names.slice(-3)).toEqual(['feature', 'transition', 'reveal']);
  });

  test('coins rise as they lock', () => {
    expectRise(heard(EMBER, 'respins', 'respinsStart').levels('lock'), 3);
  });
});

describe('polyphony', () => {
  const voices = (...names) => names.map((name) => ({ name, start: 1 }));

  test('one frame starts a cue only once', () => {
    expect(admits(voices('lock'), 'lock', 1.01)).toBe(false);
    expect(admits(voices('lock'), 'lock', 1.05)).toBe(true);
  });

  test('one frame starts four short cues at most, and still a fanfare', () => {
    const four = voices('spin', 'land', 'lock', 'add');
    expect(admits(four, 'win', 1)).toBe(false);
    expect(admits(four, 'prize', 1)).toBe(true);
  });

  test('a fanfare gives way only to another, and the oldest short cue to a thirteenth voice', () => {
    const full = voices('tier', ...Array(11).fill('count'));
    expect(displaced(full, 'tier')).toBe(full[0]);
    expect(displaced(full, 'count')).toBe(full[1]);
    expect(displaced(full.slice(0, 11), 'count')).toBeUndefined();
  });
});
