import { describe, expect, test } from 'vitest';
import { findScenario, publicConfig, scenariosOf, seededDealer } from '../../src/engine/index.ts';
import { worthOf } from '../../src/mechanics/hold-and-win/view.ts';
import { shotFor } from '../../src/stage/shots/shot-for.ts';
import { costOf } from '../../src/store/state.ts';
import { isBigWin } from '../../src/store/win-tiers.ts';
import { en } from '../../src/text/en.ts';
import { numbers } from '../../src/text/numbers.ts';
import { spokenResult } from '../../src/ui/spoken.ts';
import { SHIPPED, shipped } from '../support/client.ts';
import { DESKTOP, PHONE, painter, showingOf } from '../support/easel.ts';
import { CROWN, EMBER, FRUITS } from '../support/games.ts';

const dealt = (game, name) =>
  name === 'buy' ? seededDealer(game, 1)('buy') : seededDealer(game, findScenario(game, name))();
const amountOf = ({ text }) =>
  /^[\d,]+\.\d\d/.test(text) ? Math.round(Number.parseFloat(text.replaceAll(',', '')) * 100) : 0;

/** Frames of a round, so many milliseconds apart. Of each type of event, only the first two and the last are painted. */
function* framesOf(game, round, step, viewport = DESKTOP) {
  const config = publicConfig(game);
  const paint = painter(game, viewport);
  const showing = showingOf(config, round);
  for (const [cursor, event] of round.events.entries()) {
    const shot = shotFor(config, showing, cursor, { reels: game.theme.reels });
    const alike = round.events.filter(({ type, kind }) => type === event.type && kind === event.kind);
    const isPainted = [alike[0], alike[1], alike.at(-1)].includes(event);
    for (let time = 0; time < shot.duration + step; time += Math.max(step, shot.duration / 30)) {
      shot.advanceTo(Math.min(time, shot.duration));
      const frame = isPainted ? paint(shot, shot.time) : { marks: [], numbers: [], camera: {} };
      yield { ...frame, event, cursor, time, win: shot.win, where: `${event.type} ${cursor} at ${time}` };
    }
    shot.dispose();
  }
}

const WATCHED = [
  'multi-line',
  'multiplier',
  'retrigger',
  'payer',
  'extra-spin',
  'full-board',
  'max-win',
  'buy',
];

const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

describe.each(SHIPPED)('$id', (game) => {
  const names = [...scenariosOf(game.math).keys(), ...(game.math.buy ? ['buy'] : [])].filter((name) =>
    WATCHED.includes(name),
  );

  test.each(names)(
    '%s: the meter only rises, nothing passes the cap, and no two numbers run together',
    (name) => {
      const round = dealt(game, name);
      let last = 0;
      const faults = new Set();
      for (const { win, numbers, camera, event, where } of framesOf(
        game,
        round,
        90,
        name.length % 2 ? PHONE : DESKTOP,
      )) {
        if (win < last || win > round.payout) faults.add(`the meter goes from ${last} to ${win} in ${where}`);
        last = win;
        if (numbers.some((number) => amountOf(number) > game.math.cap * 100))
          faults.add(`over the cap in ${event.type}`);
        // Behind a banner all is veiled, and symbols on moving reels pass over one another.
        const seen = camera.veil > 0 ? [] : numbers.filter(({ alpha }) => alpha > 0.5);
        for (const flying of seen.filter(({ depth }) => depth === 'front')) {
          const under = seen.find((other) => other.depth === 'meters' && overlap(flying, other));
          if (under) faults.add(`${flying.text} covers ${under.text} in ${event.type}`);
        }
      }
      expect([...faults]).toEqual([]);
      expect(last).toBe(round.payout);
    },
  );
});

test.each([
  [FRUITS, 'big-win'],
  [FRUITS, 'max-win'],
  [CROWN, 'big-win'],
  [CROWN, 'max-win'],
  [EMBER, 'full-board'],
  [EMBER, 'max-win'],
])('%s, %s: the total is shown nowhere before the count-up reaches it', (id, name) => {
  const round = dealt(shipped(id), name);
  const frames = [...framesOf(shipped(id), round, 150)];
  // The ladder states its prizes all the time.
  const ladder = frames[0].numbers.map(amountOf);
  const first = frames.find(
    ({ win, numbers }) =>
      win === round.payout ||
      numbers.some((each) => amountOf(each) === round.payout && !ladder.includes(round.payout)),
  );
  expect([first.event.type, first.time > 800]).toEqual(['end', true]);
});

describe.each([CROWN, EMBER])('%s: a feature that ends on a big win', (id) => {
  const game = shipped(id);
  const config = publicConfig(game);
  const deal = seededDealer(game, 2);
  const showings = Array.from({ length: 150 }, () => deal('buy'))
    .filter(({ payout }) => isBigWin(payout, costOf(config, 'buy'), 100))
    .map((round) => showingOf(config, round));
  const known = ({ round, views }) => views.at(-2).shown.meter === round.payout;
  const closing = (showing) => shotFor(config, showing, showing.round.events.length - 1);

  test('keeps back what its last spin or its settling adds, and the count goes on from the meter', () => {
    for (const showing of showings) {
      const { round, views } = showing;
      const last = round.events.findLastIndex(({ type }) => type === 'freeSpin' || type === 'settle');
      const { total, holdAndWin: hold } = views[last];
      const held = (hold?.coins.flat() ?? []).reduce((sum, coin) => sum + worthOf(config, coin, 100), 0);
      if (total + held < round.payout) expect(known(showing)).toBe(false);
      else if (!round.events.some(({ type, capped }) => capped || type === 'fullBoard'))
        expect([known(showing), views.at(-2).shown.withheld]).toEqual([true, false]);
    }
    const counted = showings.filter((showing) => !known(showing));
    expect(counted.length).toBeGreaterThan(3);
    for (const showing of counted) {
      const shot = closing(showing);
      shot.advanceTo(0);
      expect(shot.win).toBe(showing.views.at(-2).shown.meter);
      shot.advanceTo(shot.halts[0] - 20);
      expect(shot.win).toBeLessThan(showing.round.payout);
      expect(shot.duration - shot.halts[0]).toBeLessThanOrEqual(4201);
    }
  });

  test('states a total that is already known once, under one title', () => {
    const summed = showings.filter(known);
    expect(summed.length).toBeGreaterThan(3);
    for (const showing of summed) {
      const shot = closing(showing);
      expect(shot.cues.map(({ name }) => name)).toEqual(['tier']);
      expect(painter(game)(shot, 200).numbers.map(amountOf)).toContain(showing.round.payout);
    }
  });
});

test('a small last spin is told when the feature goes on after all, with no banner', () => {
  const game = shipped(CROWN);
  const config = publicConfig(game);
  const deal = seededDealer(game, 3);
  const isTold =
    ({ views }) =>
    ({ type }, at) =>
      ['retrigger', 'freeSpin'].includes(type) && views[at].shown.withheld && views[at].spinWin < 1500;
  // The case is rare, so each spin is numbered as a last one.
  const asLast = (event) => (event.type === 'freeSpin' ? { ...event, number: 999 } : event);
  const showing = Array.from({ length: 20 }, () => deal('buy'))
    .map((round) => showingOf(config, { ...round, mode: 'base', events: round.events.map(asLast) }))
    .find((each) => each.round.events.some(isTold(each)));
  const at = showing.round.events.findIndex(isTold(showing));
  const shot = shotFor(config, showing, at);
  shot.advanceTo(0);
  expect(shot.win).toBe(showing.views[at].total);
  expect(shot.cues.map(({ name }) => name)).not.toContain('tier');
});

describe('a big win', () => {
  const game = shipped(FRUITS);
  const config = publicConfig(game);
  const [board, wins] = dealt(game, 'win').events;
  const ending = (multiple, capped = false) => {
    const payout = multiple * 100;
    const events = [board, { ...wins, spinWin: payout, total: payout }, { type: 'end', payout, capped }];
    return shotFor(config, showingOf(config, { mode: 'base', payout, events }), 2);
  };

  test('each tier has its own title and fanfare, and lasts longer than the one before', () => {
    const shots = [15, 30, 50, 100, 500].map((multiple) => ending(multiple)).concat(ending(1300, true));
    const lengths = [ending(14.99), ...shots].map(({ duration }) => duration);
    expect(lengths.slice(1).every((length, index) => length > lengths[index] + 1000)).toBe(true);
    expect(shots.map(({ cues }) => cues.findLast(({ name }) => name === 'tier').level)).toEqual([
      0, 1, 2, 3, 4, 5,
    ]);
    const titles = shots.map((shot) =>
      painter(game)(shot, shot.duration - 500)
        .marks.find((mark) => /WIN/.test(mark.texture.phrase))
        .texture.phrase.replace(/\s/, ' '),
    );
    expect(titles).toEqual(['BIG', 'SUPER', 'MEGA', 'EPIC', 'LEGENDARY', 'MAX'].map((name) => `${name} WIN`));
  });

  test('the count looks the same whatever the total, until it gets there', () => {
    const [less, more] = [ending(120), ending(1200)];
    for (let time = 0; time < less.halts[0] - 20; time += 131) {
      const [one, other] = [less, more].map((shot) => painter(game)(shot, time));
      expect(one.numbers).toEqual(other.numbers);
      expect(
        one.marks.map(({ texture }) => texture.name),
        String(time),
      ).toEqual(other.marks.map(({ texture }) => texture.name));
    }
  });
});

test('a big spin inside a feature is celebrated before the next spin', () => {
  const game = shipped(CROWN);
  const config = publicConfig(game);
  const deal = seededDealer(game, 1);
  const followsBigSpin =
    ({ views }) =>
    ({ type }, at) =>
      type === 'freeSpin' && views[at].spinWin >= 1500;
  const showing = Array.from({ length: 10 }, () => showingOf(config, deal('buy'))).find((each) =>
    each.round.events.some(followsBigSpin(each)),
  );
  const after = showing.round.events.findIndex(followsBigSpin(showing));
  expect(shotFor(config, showing, after).cues.map(({ name }) => name)).toContain('tier');
});

test('a bought round that returns less than it cost is not celebrated, nor called won, and ends on its coins', () => {
  const game = shipped(EMBER);
  const config = publicConfig(game);
  const deal = seededDealer(game, 1);
  const round = Array.from({ length: 40 }, () => deal('buy')).find(
    ({ payout }) => payout >= 1500 && payout <= 5500,
  );
  const showing = showingOf(config, round);
  const cues = round.events.flatMap((_, at) => shotFor(config, showing, at).cues.map(({ name }) => name));
  expect(cues.filter((name) => ['tier', 'summary'].includes(name))).toEqual([]);
  const phrases = [...framesOf(game, round, 400)].flatMap(({ marks }) =>
    marks.map(({ texture }) => texture.phrase),
  );
  expect(phrases.join()).not.toMatch(/\bWON\b/);
  expect(
    showing.views
      .at(-1)
      .cells.flat()
      .filter(({ coin }) => coin),
  ).toHaveLength(round.events[0].coins.length);
});

test('a screen reader is not told the total, or the cap, before the round is over', () => {
  const game = shipped(EMBER);
  const config = publicConfig(game);
  const text = { ...en, ...numbers('en', 'XXX') };
  const showing = showingOf(config, dealt(game, 'max-win'));
  const { round, views } = showing;
  const state = { config, viewBet: 1e6, replay: {} };
  const during = round.events.map((_, cursor) =>
    spokenResult({ ...state, showing, cursor, view: views[cursor] }, text),
  );
  expect(during.join()).not.toContain('5,000');
  expect(spokenResult({ ...state, finished: { round, payout: 5e9 } }, text)).toMatch(/5,000×.*5,000\.00/);
});
