import { openFeature } from '../../../src/engine/round.ts';
import { newRoundState, reelSetNamed, setFeature } from '../../../src/engine/round-state.ts';
import { playSpin } from '../../../src/engine/spin.ts';

// A second way to a game's figures, which shares nothing with the algebra: the rules play every sequence of draws.

/** Calls `play` once for each sequence of draws that it can make, and gives each result with its chance. */
export function everyDraw() {
  let path = [];
  let depth = 0;
  const below = (bound) => {
    path[depth] ??= { drawn: 0, bound };
    return path[depth++].drawn;
  };
  const each = (play) => {
    const results = [];
    path = [];
    do {
      depth = 0;
      results.push({ ...play(), chance: path.reduce((chance, { bound }) => chance / bound, 1) });
      while (path.length > 0 && ++path.at(-1).drawn === path.at(-1).bound) path.pop();
    } while (path.length > 0);
    return results;
  };
  return { below, each };
}

function add(map, key, value) {
  map.set(key, (map.get(key) ?? 0) + value);
}

function spinsOf(math, feature) {
  const draws = everyDraw();
  const round = newRoundState(math, draws);
  const reelSet = reelSetNamed(round, feature ? 'free' : 'base');
  setFeature(round, feature);
  return draws.each(() => {
    Object.assign(round.tally, { payout: 0, tumbles: 0 });
    round.events = [];
    round.wins = [];
    if (feature) openFeature(round);
    const landed = playSpin(round, reelSet);
    return {
      special: round.events[0].symbol,
      win: round.tally.payout,
      spins: (landed && round.core.hooks.features[0]?.spinsWon()) || 0,
      wins: round.events.flatMap(({ wins = [] }) => wins),
    };
  });
}

const meanOf = (spins, value) => spins.reduce((sum, spin) => sum + spin.chance * value(spin), 0);

/** The free spins, apart for each special symbol. */
function kindsOf(math) {
  const all = math.features.freeSpins
    ? spinsOf(math, 'freeSpins')
    : [{ win: 0, spins: 0, wins: [], chance: 1 }];
  return [...new Set(all.map(({ special }) => special))].map((special) => {
    const own = all.filter((spin) => spin.special === special);
    const chance = meanOf(own, () => 1);
    return { chance, spins: own.map((spin) => ({ ...spin, chance: spin.chance / chance })) };
  });
}

/** Plays one free spin after another, on the chance of each payout and number of spins left, until none is left. */
function payoutsAfter(base, spins, cap) {
  const merged = new Map();
  for (const { win, spins: won, chance } of spins) add(merged, win * 1000 + won, chance);
  const payouts = new Map();
  let running = new Map();
  const put = (into, payout, left, chance) => {
    if (payout >= cap || left === 0) add(payouts, Math.min(payout, cap), chance);
    else if (chance > 1e-18) add(into, payout * 1000 + left, chance);
  };
  for (const { win, spins: won, chance } of base) put(running, win, won, chance);
  while (running.size > 0) {
    const next = new Map();
    for (const [state, before] of running) {
      for (const [spin, chance] of merged) {
        put(
          next,
          Math.floor(state / 1000) + Math.floor(spin / 1000),
          (state % 1000) + (spin % 1000) - 1,
          before * chance,
        );
      }
    }
    running = next;
  }
  return payouts;
}

export function playedFigures(math, unit) {
  const base = spinsOf(math, '');
  const kinds = kindsOf(math);
  const awarded = meanOf(base, ({ spins }) => spins);
  const gains = kinds.map(({ spins }) => meanOf(spins, (spin) => spin.spins));
  const symbolShare = (id) => {
    const paid = (spins) =>
      meanOf(spins, ({ wins }) => wins.reduce((sum, win) => sum + (win.symbol === id ? win.amount : 0), 0));
    const free = kinds.map(
      ({ chance, spins }, kind) => awarded && (chance * awarded * paid(spins)) / (1 - gains[kind]),
    );
    return free.reduce((sum, share) => sum + share, paid(base)) / unit;
  };
  const spread = () => {
    const payouts = kinds.flatMap(({ chance, spins }) =>
      Array.from(payoutsAfter(base, spins, math.cap * unit), ([payout, own]) => ({
        payout: payout / unit,
        chance: chance * own,
      })),
    );
    const rtp = meanOf(payouts, ({ payout }) => payout);
    const maxWin = payouts.reduce((most, { payout }) => Math.max(most, payout), 0);
    return {
      rtp,
      sigma: Math.sqrt(meanOf(payouts, ({ payout }) => (payout - rtp) ** 2)),
      hitRate: meanOf(payouts, ({ payout }) => Number(payout > 0)),
      maxWin,
      maxWinRate: meanOf(payouts, ({ payout }) => Number(payout === maxWin)),
    };
  };
  return {
    gain: awarded > 0 ? Math.max(...gains) : 0,
    featureRate: meanOf(base, ({ spins }) => Number(spins > 0)),
    bySymbol: Object.fromEntries(Object.keys(math.symbols).map((id) => [id, symbolShare(id)])),
    spread,
  };
}
