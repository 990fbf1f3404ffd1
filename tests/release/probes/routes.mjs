import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOf, shapeOf } from './shape.mjs';

export function callerAt(url, token) {
  return async (route, body, key) => {
    const [method, path] = route.split(' ');
    const headers = {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(key && { 'Idempotency-Key': key }),
    };
    const reply = await fetch(new URL(path, url), { method, headers, body: body && JSON.stringify(body) });
    const text = await reply.text();
    const isJson = reply.headers.get('Content-Type')?.includes('json');
    return { status: reply.status, body: isJson ? JSON.parse(text) : undefined };
  };
}

export async function whileServing(build, args, options, act) {
  const server = await build.serve(args, options);
  try {
    return await act(server.url);
  } finally {
    await server.stop();
  }
}

/** Serves a copy of a pin's database, on the day that it was stored. */
export function withStoredServer(build, pin, scratch, act) {
  const db = join(scratch, 'server.db');
  copyFileSync(pin.path('server.db'), db);
  return whileServing(build, ['serve', '--db', db], { now: pin.json('server.json').now }, act);
}

const refusal = ({ status, body }) => ({ status, code: body.error.code });
/** What a round holds depends on chance, and the digests pin that. */
const outline = ({ status, body }) => ({
  status,
  keys: setOf(Object.keys(shapeOf(body ?? {})).filter((path) => !/(wins|events|state)\[\]/.test(path))),
});

/** All that a stored database holds for its player, and then each route's answer. */
export async function routesOf(url, { token, settled }) {
  const [call, anyone] = [callerAt(url, token), callerAt(url)];
  const { body: history } = await call('GET /rounds');
  const stored = { history, rounds: [], sessions: {}, configs: [] };
  for (const { round_id, game_id, math_hash } of history.rounds) {
    stored.rounds.push((await call(`GET /rounds/${round_id}`)).body.spin.payout);
    const { body: session } = await call(`GET /session?game_id=${game_id}`);
    const { round_id: unfinished = null, cursor = null } = session.round ?? {};
    stored.sessions[game_id] = { balance: session.balance, unfinished, cursor };
    const { body: config } = await anyone(`GET /config/${game_id}?math_hash=${math_hash}`);
    stored.configs.push([config.game_id, config.math_hash, config.max_win]);
  }
  stored.repeated = await call('POST /spin', settled.request, settled.key);
  stored.toppedUp = await call('POST /top-ups');

  const request = { game_id: 'classic-fruits-3x3', bet: 1_000_000, mode: 'base' };
  const spun = await call('POST /spin', request, 'next');
  const progress = `PUT /rounds/${spun.body.round_id}/progress`;
  stored.next = [spun.body.round_id, spun.body.balance - spun.body.spin.payout];
  const { paths } = (await anyone('GET /openapi.json')).body;
  const answers = {
    spin: outline(spun),
    cursor: outline(await call(progress, { cursor: 1 })),
    session: outline(await call('GET /session')),
    shown: outline(await call(progress, { shown: true })),
    ofGame: (await call('GET /rounds?game_id=classic-fruits-3x3')).body.rounds.length,
    sessions: outline(await anyone('POST /sessions')),
    config: outline(await anyone('GET /config/classic-fruits-3x3')),
    health: await anyone('GET /health'),
    operator: await anyone('GET /operator.json'),
    described: setOf(
      Object.entries(paths).flatMap(([path, methods]) =>
        Object.keys(methods).map((method) => `${method} ${path}`),
      ),
    ),
  };
  const refusals = {
    noToken: refusal(await anyone('GET /session')),
    noKey: refusal(await call('POST /spin', request)),
    reusedKey: refusal(await call('POST /spin', { ...request, bet: 2_000_000 }, 'next')),
    otherMath: refusal(await call('POST /spin', { ...request, math_hash: 'other' }, 'a')),
    tooDear: refusal(
      await call('POST /spin', { game_id: 'crown-of-storms', bet: 100_000_000, mode: 'buy' }, 'b'),
    ),
    noGame: refusal(await anyone('GET /config/no-such-game')),
    noRound: refusal(await call('GET /rounds/no-such-round')),
  };
  return { stored, answers, refusals };
}

/** The answers of `serve --stake`. */
export async function stakeRoutesOf(url) {
  const call = callerAt(url);
  const session = { sessionID: 'pin' };
  const opened = await call('POST /wallet/authenticate', session);
  let played;
  // Only a round that pays stays open.
  do played = await call('POST /wallet/play', { ...session, amount: 100_000, mode: 'base' });
  while (played.status === 200 && !played.body.round.active);
  return {
    authenticate: outline(opened),
    play: outline(played),
    event: outline(await call('POST /bet/event', { ...session, event: '1' })),
    endRound: outline(await call('POST /wallet/end-round', session)),
    balance: outline(await call('POST /wallet/balance', session)),
    replay: outline(await call('GET /bet/replay/game/1/base/1')),
  };
}
