// Spins a second and p99 latency for 100 players who each spin again at once, beside a bare route.
import { randomUUID } from 'node:crypto';
import { Agent, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { eachDatabase } from '../each-database.mjs';
import { gameServer, serve } from '../serve.mjs';

const PLAYERS = 100;
const SPINS = 4000;
const BODY = JSON.stringify({ game_id: 'crown-of-storms', bet: 100_000, mode: 'base' });
const agent = new Agent({ keepAlive: true });

function post(url, headers, body) {
  return new Promise((answered, failed) => {
    const onReply = (reply) =>
      reply.statusCode === 200 ? answered(text(reply)) : failed(new Error(`HTTP ${reply.statusCode}`));
    request(url, { method: 'POST', headers, agent }, onReply).on('error', failed).end(body);
  });
}

async function load(server, tokens, spins) {
  const url = new URL('spin', server.url);
  const times = [];
  const start = performance.now();
  const player = async (token) => {
    while (times.length < spins) {
      const sent = performance.now();
      await post(url, { Authorization: `Bearer ${token}`, 'Idempotency-Key': randomUUID() }, BODY);
      times.push(performance.now() - sent);
    }
  };
  await Promise.all(tokens.map(player));
  const rate = (1000 * times.length) / (performance.now() - start);
  const p99 = times.sort((a, b) => a - b)[Math.floor(0.99 * times.length)];
  return { rate, words: `${rate.toFixed(0).padStart(5)} a second, p99 ${p99.toFixed(0).padStart(3)} ms` };
}

await eachDatabase(async (name, create) => {
  const server = await gameServer(await create(), ['--rate-limit', '1000000']);
  const bare = await serve(['scripts/bench/bare-server.mjs', await create()]);
  try {
    const tokens = [];
    while (tokens.length < PLAYERS)
      tokens.push(JSON.parse(await post(new URL('sessions', server.url))).token);
    // The first run of each warms it up, and stores the first rounds.
    for (const each of [bare, server]) await load(each, tokens, SPINS);
    const [theirs, first] = [await load(bare, tokens, SPINS), await load(server, tokens, SPINS)];
    await load(server, tokens, 8 * SPINS);
    const [theirsLater, later] = [await load(bare, tokens, SPINS), await load(server, tokens, SPINS)];
    console.log(`${name}\n  bare route             ${theirs.words}`);
    console.log(
      `  spins, 4,000 stored    ${first.words}, ${(first.rate / theirs.rate).toFixed(2)}× the bare route`,
    );
    console.log(`  bare route             ${theirsLater.words}`);
    console.log(
      `  spins, 40,000 stored   ${later.words}, ${(later.rate / theirsLater.rate).toFixed(2)}× the bare route`,
    );
  } finally {
    await Promise.all([server.stop(), bare.stop()]);
  }
});
agent.destroy();
