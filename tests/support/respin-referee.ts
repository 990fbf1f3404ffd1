import { expect } from 'vitest';
import type { EventOf, GameMath, Position, Round, RoundEvent, ShownCoin } from '../../src/engine/index.ts';
import type { EffectMath, HoldAndWinMath } from '../../src/mechanics/hold-and-win/schema.ts';
import { type Slot, slotAt } from './fold.ts';

// The rules of docs/mechanics/hold-and-win.md written a second time, with no code from the engine.
// It takes only the draws from a round's events, and insists on everything else:
// which event comes next, the counter, and every value.

interface Held extends Slot {
  /** Since the acting coins last had their turn. */
  fresh?: boolean;
}

interface Table {
  hold: HoldAndWinMath;
  events: RoundEvent[];
  slots: Held[][];
  left: number;
}

const hundredths = (multiple = 0) => Math.round(100 * multiple);

function maybe<Type extends RoundEvent['type']>({ events }: Table, type: Type): EventOf<Type> | undefined {
  const isWanted = (event?: RoundEvent): event is EventOf<Type> => event?.type === type;
  const [event] = events;
  if (!isWanted(event)) return undefined;
  events.shift();
  return event;
}

function must<Type extends RoundEvent['type']>(table: Table, type: Type): EventOf<Type> {
  const event = maybe(table, type);
  if (!event) throw new Error(`Expected ${type}, but the next event is ${table.events[0]?.type}.`);
  return event;
}

function where({ slots }: Table, test: (slot: Held) => unknown): Position[] {
  return slots.flatMap((column, col) => column.flatMap((slot, row) => (test(slot) ? [{ col, row }] : [])));
}

function worth({ hold }: Table, coin: ShownCoin | undefined): number {
  return coin?.tier ? hundredths(hold.jackpots?.[coin.tier]) : (coin?.value ?? 0);
}

function lock(table: Table, coins: EventOf<'respin'>['coins'], fresh = true): void {
  for (const placed of coins) {
    expect(slotAt(table.slots, placed).coin).toBeUndefined();
    Object.assign(slotAt(table.slots, placed), { coin: placed.coin, fresh });
    table.left = table.hold.respins;
  }
}

function reveal(table: Table, now: string): void {
  const hidden = where(table, ({ coin }) => coin?.kind === 'mystery');
  if (table.hold.mystery?.when !== now || hidden.length === 0) return;
  const { coins } = must(table, 'reveal');
  expect(coins).toMatchObject(hidden);
  for (const placed of coins) {
    if (table.hold.mystery.shared) expect(placed.coin).toEqual(coins[0]?.coin);
    slotAt(table.slots, placed).coin = placed.coin;
  }
}

/** What a target becomes. */
function changed(table: Table, kind: string, coin: ShownCoin, power: number): ShownCoin | undefined {
  expect(coin.kind).not.toBe('mystery');
  if (kind === 'collector') return { kind: 'collected' };
  if (kind === 'upgrader') {
    const { jackpots = {} } = table.hold;
    const ladder = Object.keys(jackpots).sort((a, b) => (jackpots[a] ?? 0) - (jackpots[b] ?? 0));
    const tier = coin.tier && ladder[ladder.indexOf(coin.tier) + 1];
    return tier ? { kind: 'tier', tier } : undefined;
  }
  if (coin.value === undefined) return undefined;
  return { ...coin, value: kind === 'payer' ? coin.value + power : coin.value * power };
}

function actOnce(table: Table, math: EffectMath, source: Position): void {
  const { coins, power = 0, left, ...event } = must(table, 'effect');
  expect(event).toMatchObject({ kind: math.kind, source });
  if (math.kind === 'spawner') {
    expect(coins).toHaveLength(Math.min(power, where(table, ({ coin }) => !coin).length));
    lock(table, coins, false);
    expect(left).toBe(table.left);
    reveal(table, 'landing');
    return;
  }
  expect(left).toBe(table.left);
  const own = slotAt(table.slots, source);
  const fits = (coin: ShownCoin) =>
    ({ all: coin.kind !== 'collected', cash: 'value' in coin, tiers: 'tier' in coin })[math.targets];
  const candidates = where(table, (slot) => slot !== own && slot.coin && fits(slot.coin));
  const isNamed = (at: Position) => coins.some(({ col, row }) => col === at.col && row === at.row);
  const targets = math.pick ? candidates.filter(isNamed) : candidates;
  // A pick among all coins may fall on one that the effect leaves alone, and the event does not name those.
  const picked = Math.min(math.pick ?? candidates.length, candidates.length);
  if (math.kind === 'collector' || math.targets === 'cash') expect(targets).toHaveLength(picked);
  else expect(targets.length).toBeLessThanOrEqual(picked);

  const before = structuredClone(table.slots);
  for (const slot of targets.map((at) => slotAt(table.slots, at))) {
    if (math.kind === 'collector')
      own.coin = { kind: 'collector', value: worth(table, own.coin) + worth(table, slot.coin) };
    slot.coin &&= changed(table, math.kind, slot.coin, power) ?? slot.coin;
  }
  for (const placed of coins) slotAt(before, placed).coin = placed.coin;
  expect(before).toEqual(table.slots);
}

function act(table: Table, now: 'landing' | 'end'): void {
  reveal(table, now);
  for (const math of table.hold.effects ?? []) {
    if ((math.when === 'end') !== (now === 'end')) continue;
    for (const source of where(table, ({ fresh }) => fresh || math.when !== 'landing')) {
      if (slotAt(table.slots, source).coin?.kind === math.kind) actOnce(table, math, source);
    }
  }
  for (const slot of table.slots.flat()) slot.fresh = false;
}

function grow(table: Table, rows: number): void {
  for (const [index, { coins, edge }] of (table.hold.expansions ?? []).entries()) {
    if (table.slots[0]?.length !== rows + index || where(table, ({ coin }) => coin).length < coins) continue;
    expect(must(table, 'expand')).toMatchObject({ edge, rows: rows + index + 1 });
    table.slots = table.slots.map((column) => (edge === 'top' ? [{}, ...column] : [...column, {}]));
  }
}

function respin(table: Table): void {
  const { coins, left } = must(table, 'respin');
  table.left--;
  lock(table, coins);
  expect(left).toBe(table.left);
  const landed = maybe(table, 'cellFactor');
  if (landed) {
    const { cell, hit, factor } = landed;
    const slot = slotAt(table.slots, cell);
    const old = slot.factor;
    const combine = table.hold.cellFactors?.combine ?? 'add';
    slot.factor = old ? { add: old + hit, multiply: old * hit, replace: Math.max(old, hit) }[combine] : hit;
    expect(factor).toBe(slot.factor);
  }
  const extra = maybe(table, 'extraSpin');
  if (extra) {
    table.left += table.hold.extraSpins?.spins ?? 0;
    expect([slotAt(table.slots, extra.cell).coin, extra.left]).toEqual([undefined, table.left]);
  }
}

/** Plays a round's respins again, and returns what they win. `room` is what the cap leaves for them. */
export function refereeRespins(
  hold: HoldAndWinMath,
  size: GameMath['board'],
  round: Round,
  room: number,
): number {
  const table: Table = {
    hold,
    events: round.events.slice(round.events.findIndex(({ type }) => type === 'respinsStart')),
    slots: Array.from({ length: size.reels }, () => Array.from({ length: size.rows }, () => ({}))),
    left: 0,
  };
  const { coins } = must(table, 'respinsStart');
  const [first] = round.events;
  if (first?.type !== 'board') expect(coins).toHaveLength(hold.count);
  else {
    expect(coins).toEqual(
      first.cells.flatMap((column, col) =>
        column.flatMap(({ coin }, row) => (coin ? [{ col, row, coin }] : [])),
      ),
    );
  }
  lock(table, coins);
  const isFull = () => table.slots.flat().every(({ coin }) => coin);
  const faceUp = () => table.slots.flat().reduce((sum, { coin }) => sum + worth(table, coin), 0);
  for (;;) {
    act(table, 'landing');
    grow(table, size.rows);
    if (table.left === 0 || isFull() || faceUp() >= room) break;
    respin(table);
  }

  const { fullBoardAward: award, jackpots } = hold;
  let win = isFull() ? hundredths(typeof award === 'string' ? jackpots?.[award] : award) : 0;
  if (isFull()) expect(must(table, 'fullBoard').amount).toBe(win);
  act(table, 'end');
  const prizes = where(table, ({ coin }) => worth(table, coin)).map((at) => {
    const { coin, factor = 1 } = slotAt(table.slots, at);
    win += worth(table, coin) * factor;
    return { ...at, factor, amount: worth(table, coin) * factor };
  });
  expect(must(table, 'settle').prizes).toMatchObject(prizes);
  expect(must(table, 'respinsEnd').win).toBe(Math.min(win, room));
  return Math.min(win, room);
}
