import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { mapStorage } from '../../scripts/faults/fault-run.mjs';
import { httpBackend } from '../../src/backends/http/http-backend.ts';
import { openGameStore } from '../../src/store/game-store.ts';
import { pressGate } from '../../src/store/gate.ts';
import { NO_STORAGE } from '../../src/store/sitting.ts';
import { canSkip } from '../../src/store/state.ts';
import { shipped } from '../support/client.ts';
import { CROWN } from '../support/games.ts';
import { modelHouse } from './model-house.ts';

// A made-up player uses the real store, gate and server adapter. The model knows which presses the player meant, and
// gives each one leave to move money once. Whatever the house then does without such leave is a fault.

const PLAN = { rounds: 4, lossLimit: 1e12, winLimit: null, stopOnFeature: false };
const crown = shipped(CROWN);
const MODES = { ante: { cost: 1.25 }, super: { cost: 150, feature: 'freeSpins' } };
const GAME = { ...crown, math: { ...crown.math, modes: MODES } };
const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);

/**
 * What lies under the finger at each place, as [control, action, what it asks to pay for]. A dialog's buttons lie
 * just where the paying controls were, as they can on a phone. None is ever off, so the store alone must refuse.
 */
function controlAt(place, state, spinMode) {
  const { dialog, settings, history, notices, chosenBuy } = state;
  const { bet } = settings;
  const open = (name) => [name, () => state.openDialog(name)];
  if (dialog && place === 'main') {
    const choose = () => [state.change({ bet: bet === 1e6 ? 5e6 : 1e6 }), state.openDialog(null)];
    return {
      bets: ['a bet', choose],
      buy: chosenBuy
        ? ['confirm', () => state.spin(chosenBuy), { bet, mode: chosenBuy }]
        : ['a card', () => state.chooseBuy(bet === 1e6 ? 'super' : 'buy')],
      autoplay: ['start', () => state.startAutoplay(PLAN), 'autoplay'],
      history: ['replay', () => history?.[0] && state.startReplay(history[0])],
      help: open(null),
    }[dialog];
  }
  if (dialog) return open(null);
  if (place === 'main' && state.autoplay) return ['stop', state.stopAutoplay];
  if (place === 'main')
    return canSkip(state) ? ['skip', state.skip] : ['spin', () => state.spin(), { bet, mode: spinMode }];
  if (place === 'ante') return ['ante', () => state.setSpinMode(state.spinMode === 'base' ? 'ante' : 'base')];
  if (place === 'topUp') return ['topUp', state.topUp, 'topUp'];
  if (place !== 'banner') return open(place);
  if (state.replay) return ['end replay', state.closeReplay];
  const retry = notices.find((notice) => notice.retry)?.retry;
  const again = () => [state.change({ bet: retry.bet }), state.spin(retry.mode)];
  return retry && state.phase === 'idle' && !state.autoplay ? ['retry', again, retry] : ['skip', state.skip];
}

function table({ balance, switches }) {
  const faults = [];
  const storage = mapStorage();
  let sitting = null;
  const write = (next) => {
    sitting = next;
  };
  let page = {};
  let lastPlace = '';
  const house = modelHouse(GAME, balance, (path) => {
    const leave = { '/spin': page?.spinning, '/top-ups': page?.topUp }[path];
    if (['/spin', '/top-ups'].includes(path) && !leave) faults.push(`${path} was sent unasked`);
    return leave;
  });

  async function load() {
    // The old page stops with its timers. Clearing them also sets the clock back.
    const now = Date.now();
    vi.clearAllTimers().setSystemTime(now);
    const mine = { gate: pressGate(), autoplay: 0, spinMode: 'base' };
    page = mine;
    const backend = httpBackend({
      server: new URL('http://127.0.0.1/'),
      game: CROWN,
      storage,
      tabStorage: mapStorage(),
    });
    const spin = async (bet, mode) => {
      const { dialog, hidden, replay } = mine.store.getState();
      const leave = mine.press ?? (mine.autoplay-- > 0 && !dialog && !hidden && { bet, mode: mine.spinMode });
      if (!leave || replay) faults.push('a spin answers no press and no round of autoplay');
      Object.assign(mine, { press: undefined, spinning: leave });
      return backend.spin(bet, mode).finally(() => Object.assign(mine, { spinning: undefined }));
    };
    const sittingStorage = () => ({ ...NO_STORAGE, read: () => sitting, write });
    const wait = (milliseconds, then) => setTimeout(then, milliseconds);
    openGameStore({ ...backend, spin }, { wait, now: Date.now, storage: sittingStorage, switches }).then(
      (store) => {
        mine.store = store;
        store.getState().start();
      },
      () => {},
    );
    await pass(0);
  }

  function tap(place, { meant, repeat }) {
    const state = page.store?.getState();
    if (state?.hidden) return;
    const [control, act, asks] = state
      ? controlAt(place, state, page.spinMode)
      : ['loading screen', () => {}];
    const now = Date.now();
    const press = { control, beganOn: control, began: now, ended: now, moved: place !== lastPlace, repeat };
    if (!page.gate.admit(press)) {
      if (meant) faults.push(`a lone press on ${control} was dropped`);
      return;
    }
    lastPlace = place;
    const free = state?.phase === 'idle' && !state.autoplay && !state.replay;
    // Quick taps on Spin itself are how fast play looks, and so is tapping on for a while after a skip.
    const playsOn = page.last === 'spin' || (page.last === 'skip' && now - page.lastAt >= 450);
    const asked = meant || (!repeat && playsOn && (control === 'spin' || page.last === 'skip'));
    Object.assign(page, { last: control, lastAt: now });
    if (asked && control === 'ante' && free) page.spinMode = page.spinMode === 'base' ? 'ante' : 'base';
    if (control === 'stop') page.autoplay = 0;
    if (asked && asks === 'topUp' && !state.replay) page.topUp = {};
    else if (asked && asks === 'autoplay' && free)
      Object.assign(page, { autoplay: PLAN.rounds, press: undefined });
    else if (asked && asks?.mode && free) page.press = { ...asks };
    act();
    if (state && page.store.getState().spinMode !== page.spinMode) faults.push('the ante changed unasked');
  }

  vi.stubGlobal('fetch', house.fetch);
  return {
    house,
    faults,
    load,
    tap,
    state: () => page.store?.getState(),
    hide: (hidden) => page.store?.setState({ hidden }),
  };
}

const MOVES = {
  async press({ tap }, place) {
    await pass(500);
    tap(place, { meant: true });
  },
  async doubleTap(player, place, gap) {
    await MOVES.press(player, place);
    await pass(gap);
    player.tap(place, { meant: false });
  },
  async tripleTap(player, place, gap) {
    await MOVES.doubleTap(player, place, gap);
    await pass(gap);
    player.tap(place, { meant: false });
  },
  async hold(player, place, gap) {
    await MOVES.press(player, place);
    for (let repeats = 0; repeats < 4; repeats++) {
      await pass(gap * 2);
      MOVES.watch(player);
      player.tap(place, { meant: false, repeat: true });
    }
  },
  watch: ({ state }) => state()?.seek(Number.POSITIVE_INFINITY),
  wait: (_, milliseconds) => pass(milliseconds),
  poll: ({ state }) => void state()?.refresh(),
  reload: ({ load }) => load(),
  hide: ({ hide }, hidden) => hide(hidden),
  weather: ({ house }, weather) => void Object.assign(house, { weather }),
};

const place = fc.constantFrom(
  ...Array(7).fill('main'),
  'banner',
  'banner',
  'topUp',
  'bets',
  'buy',
  'buy',
  'ante',
  'autoplay',
  'history',
  'help',
);
const gap = fc.integer({ min: 40, max: 400 });
const move = (weight, name, ...details) => ({ weight, arbitrary: fc.tuple(fc.constant(name), ...details) });
const moves = fc.array(
  fc.oneof(
    move(8, 'press', place),
    move(6, 'doubleTap', place, gap),
    move(2, 'tripleTap', place, gap),
    move(2, 'hold', place, gap),
    move(7, 'watch'),
    move(4, 'wait', fc.constantFrom(600, 3000, 16_000)),
    move(2, 'poll'),
    move(1, 'reload'),
    move(1, 'hide', fc.constantFrom(true, false, false, false)),
    move(3, 'weather', fc.constantFrom('fair', 'fair', 'fair', 'slow', 'offline', 'deaf', 'frozen')),
  ),
  { minLength: 40, maxLength: 120, size: 'max' },
);
const setting = fc.record({
  balance: fc.constantFrom(3e6, 2000e6),
  switches: fc.record({
    minimumRoundDuration: fc.constantFrom(0, 0, 2500),
    disabledBuyFeature: fc.constantFrom(false, false, true),
  }),
});

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('every stake answers exactly one deliberate press or one round of a running autoplay', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'Date'] });
  vi.spyOn(Math, 'random').mockReturnValue(0.5);
  const seen = { rounds: 0, buys: 0, antes: 0, topUps: 0 };
  await fc.assert(
    fc.asyncProperty(setting, moves, async ({ balance, switches }, script) => {
      const player = table({ balance, switches });
      const { house, faults, state } = player;
      await player.load();
      for (const [name, ...details] of script) {
        await MOVES[name](player, ...details);
        await pass(0);
      }

      // The player comes back later, and the network has mended.
      house.weather = 'fair';
      state()?.stopAutoplay();
      await pass(60_000);
      await player.load();
      MOVES.watch(player);
      await pass(3000);

      const { rounds, topUps } = house;
      expect(faults).toEqual([]);
      expect(new Set([...rounds, ...topUps].map(({ cause }) => cause)).size).toBe(
        rounds.length + topUps.length,
      );
      expect(rounds.map(({ bet, mode }) => ({ bet, mode }))).toEqual(rounds.map(({ cause }) => cause));
      expect(state()).toMatchObject({
        balance: house.balance,
        net: house.balance - balance - topUps.length * 1000e6,
      });
      const gaps = rounds.slice(1).map(({ time }, index) => time - rounds[index].time);
      expect(Math.min(...gaps)).toBeGreaterThanOrEqual(switches.minimumRoundDuration);
      const buys = rounds.filter(({ mode }) => mode === 'buy' || mode === 'super').length;
      if (switches.disabledBuyFeature) expect(buys).toBe(0);
      Object.assign(seen, {
        rounds: seen.rounds + rounds.length,
        buys: seen.buys + buys,
        antes: seen.antes + rounds.filter(({ mode }) => mode === 'ante').length,
        topUps: seen.topUps + topUps.length,
      });

      // And a lone press still plays.
      const before = rounds.length;
      await MOVES.press(player, 'main');
      await pass(0);
      expect(rounds.length - before).toBe(
        state().notices.some(({ kind }) => kind === 'tooLittleMoney') ? 0 : 1,
      );
    }),
    { seed: 10, numRuns: 300 },
  );
  // A player who never got as far as paying would prove nothing.
  expect(Math.min(seen.rounds / 20, seen.buys, seen.antes, seen.topUps)).toBeGreaterThan(20);
});
