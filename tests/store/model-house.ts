import { publicConfig, seededDealer } from '../../src/engine/index.ts';
import { toMoney } from '../../src/engine/money.ts';

const TIMEOUT = 8000;
const pause = (milliseconds) => new Promise((resume) => setTimeout(resume, milliseconds));

/**
 * The server's routes over a wallet in memory, behind a network whose `weather` a test sets. It enforces no switch, so
 * that the client alone is on trial. `onSend` is called as a request leaves, and what it returns is kept with its effect.
 */
export function modelHouse(game, balance, onSend) {
  const deal = seededDealer(game, 1);
  const config = publicConfig(game);
  const keys = new Map();
  const house = { balance, rounds: [], topUps: [], weather: 'fair', fetch };
  const shown = new Set();
  let underWay = [];

  function spin({ bet, mode }, key, cause) {
    if (keys.get(key) === null) return [409, { error: { code: 'key_cancelled', message: '' } }];
    if (!keys.has(key)) {
      const stake = bet * config.modes.find(({ name }) => name === mode).cost;
      if (stake > house.balance) return [402, {}];
      const { events, payout: hundredths } = deal(mode);
      const payout = toMoney(hundredths, bet);
      house.balance += payout - stake;
      const details = { game_id: game.id, math_hash: config.math_hash, mode, bet, stake, time: Date.now() };
      const round = { round_id: `r${house.rounds.length}`, ...details, spin: { payout, wins: [], events } };
      house.rounds.push({ ...round, cause });
      keys.set(key, { ...round, balance: house.balance });
    }
    return [200, keys.get(key)];
  }

  function serve({ pathname }, { headers, body }, cause) {
    const key = headers['Idempotency-Key'];
    const [, route, id] = pathname.split('/');
    const last = house.rounds.at(-1);
    const wallet = () => ({ balance: house.balance, currency: 'XXX' });
    if (route === 'spin') return spin(JSON.parse(body), key, cause);
    if (route === 'config') return [200, config];
    if (route === 'sessions') return [200, { token: 'token', ...wallet() }];
    if (route === 'session') {
      const round = last && !shown.has(last.round_id) ? { ...last, cause: undefined, cursor: 0 } : null;
      return [200, { ...wallet(), can_top_up: true, round }];
    }
    if (route === 'cancellations') {
      keys.set(key, keys.get(key) ?? null);
      return [200, { ...wallet(), round: keys.get(key) }];
    }
    if (route === 'top-ups') {
      if (!keys.has(key)) {
        house.balance += 1000e6;
        house.topUps.push({ cause });
      }
      keys.set(key, true);
      return [200, wallet()];
    }
    if (id && JSON.parse(body).shown) shown.add(id);
    return [
      200,
      {
        rounds: house.rounds
          .slice(-3)
          .map(({ cause: _, ...round }) => round)
          .reverse(),
      },
    ];
  }

  /** A request that is under way arrives even if its page has been closed. */
  function deliver() {
    const due = underWay.filter(({ at }) => at <= Date.now());
    underWay = underWay.filter((each) => !due.includes(each));
    for (const each of due) each.reply = each.arrive();
  }

  async function fetch(url, request) {
    const { weather } = house;
    const cause = onSend(url.pathname);
    const delay = { slow: 700, frozen: TIMEOUT + 14_000 }[weather] ?? 0;
    const sent = { at: Date.now() + delay, arrive: () => serve(url, request, cause) };
    if (weather !== 'offline') underWay.push(sent);
    if (delay) await pause(Math.min(delay, TIMEOUT));
    deliver();
    if (!sent.reply || weather === 'deaf') throw new TypeError('No answer');
    const [status, body] = sent.reply;
    const text = JSON.stringify(body);
    return { status, headers: new Headers(), text: async () => text };
  }

  return house;
}
