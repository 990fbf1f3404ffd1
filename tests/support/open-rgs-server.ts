import { once } from 'node:events';
import { decode, encode } from '@msgpack/msgpack';
import { WebSocketServer } from 'ws';

const BETS = [10, 20, 50, 100, 200, 10_000];
const HALF_EVEN = new Intl.NumberFormat('en', {
  maximumFractionDigits: 0,
  roundingMode: 'halfEven',
  useGrouping: false,
});
const [INIT, SPIN, OPEN, CLOSE, PING, PONG, ERROR] = [1, 3, 5, 9, 0xfe, 0xfd, 0xff];

/**
 * An open-rgs server on 127.0.0.1 that behaves as the captured one does, with its replay guard on: a repeated key runs
 * the math again and pays nothing, and a second window throws the first out. `faults` lists what befalls the next
 * requests other than INIT: 'lose request', 'lose reply', 'silence', 'oversize', an error code, or a promise, which is
 * a wallet that answers only once that has resolved. As in open-rgs's source, requests are taken in turn, a session
 * whose socket closes with no round open is forgotten, and under `rejectNew` a second socket is refused.
 */
export async function openRgsServer(
  modes,
  { faults = [], answersPing = true, rejectNew = false, bets = BETS } = {},
) {
  const [wallets, requests] = [new Map(), []];
  let [rounds, pings, turn] = [0, 0, Promise.resolve()];
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  const fail = (code) => ({ code, message: `refused with ${code}` });

  const stake = (wallet, { mode: modeId, betIndex }, kind) => {
    const [mode, bet] = [modes[modeId], bets[betIndex]];
    if (mode?.math.kind !== kind) return fail('INVALID_MODE');
    if (wallet.held) return fail('ROUND_ALREADY_OPEN');
    const cost = bet * mode.stakeMultiplier;
    return cost > wallet.balance
      ? fail('INSUFFICIENT_BALANCE')
      : { mode, modeId, bet, cost, roundId: `r-${++rounds}` };
  };
  const winOf = ({ mode, cost }, { multiplier, ops }) => {
    const capped = multiplier > mode.maxWinMultiplier;
    return {
      win: Number(HALF_EVEN.format(cost * (capped ? mode.maxWinMultiplier : multiplier))),
      multiplier,
      ops: capped ? [...ops, { kind: 'max_win' }] : ops,
    };
  };
  const handlers = {
    [INIT]: ({ balance, held }) => ({
      balance,
      currency: 'FUN',
      currencyDecimals: 2,
      allowedBets: bets,
      defaultBetIndex: 3,
      modes: Object.entries(modes).map(([id, { stakeMultiplier }]) => ({ id, label: null, stakeMultiplier })),
      resume: held && {
        roundId: held.roundId,
        modeId: held.modeId,
        bet: held.bet,
        ops: held.ops,
        actionLog: [],
        awaiting: held.awaiting,
      },
    }),
    [SPIN](wallet, request) {
      const round = stake(wallet, request, 'simple');
      if (round.code) return round;
      const outcome = winOf(round, round.mode.math.play());
      if (!wallet.keys.has(request.idempotencyKey)) {
        wallet.balance += outcome.win - round.cost;
        wallet.keys.set(request.idempotencyKey, { roundId: round.roundId, balance: wallet.balance });
      }
      return { ...outcome, bet: round.bet, ...wallet.keys.get(request.idempotencyKey) };
    },
    [OPEN](wallet, request) {
      const round = stake(wallet, request, 'complex');
      if (round.code) return round;
      wallet.balance -= round.cost;
      wallet.held = { ...round, ...round.mode.math.open() };
      return {
        roundId: round.roundId,
        ops: wallet.held.ops,
        balance: wallet.balance,
        bet: round.bet,
        awaiting: wallet.held.awaiting,
      };
    },
    [CLOSE](wallet) {
      const { held } = wallet;
      if (!held) return fail('NO_ROUND_OPEN');
      const outcome = winOf(held, held.mode.math.close(held.state));
      Object.assign(wallet, { held: undefined, balance: wallet.balance + outcome.win });
      return { ...outcome, roundId: held.roundId, balance: wallet.balance };
    },
  };

  server.on('connection', (socket) => {
    const line = { sequence: 0, wallet: undefined };
    const send = (to, opcode, fields) => to.send(Uint8Array.of(opcode, ...encode(fields)));
    const take = async (opcode, request) => {
      const answer = (reply) =>
        send(socket, reply.code ? ERROR : opcode + 1, { ...reply, $cid: request.$cid });
      if (request.$seq !== ++line.sequence) return answer(fail('INVALID_FORMAT'));
      if (opcode === INIT) {
        const wallet = wallets.get(request.sid) ?? { balance: 100_000, keys: new Map() };
        const older = wallet.socket !== socket && wallet.socket;
        if (older && rejectNew) return answer(fail('SESSION_IN_USE'));
        wallets.set(request.sid, wallet);
        [line.wallet, wallet.socket] = [wallet, socket];
        if (older) {
          send(older, ERROR, fail('SESSION_IN_USE'));
          older.close(4000);
        }
      }
      const fault = opcode === INIT ? undefined : faults.shift();
      if (!line.wallet) return answer(fail('SESSION_NOT_FOUND'));
      if (fault === 'lose request') return socket.terminate();
      if (typeof fault === 'string' && /^[A-Z]/.test(fault)) return answer(fail(fault));
      if (fault instanceof Promise) await fault;
      const reply = handlers[opcode](line.wallet, request);
      if (opcode === OPEN && !line.wallet.socket) line.wallet.held = undefined;
      if (fault === 'lose reply') return socket.terminate();
      if (fault === 'oversize') return send(socket, ERROR, fail('INTERNAL_ERROR'));
      // A reply to some other request must be dropped.
      send(socket, opcode + 1, { ...reply, balance: 1, $cid: 'stray' });
      if (fault !== 'silence') answer(reply);
    };
    socket.on('message', (bytes) => {
      const [opcode, request] = [bytes[0], decode(bytes.subarray(1))];
      if (opcode === PING) return ++pings && answersPing && send(socket, PONG, {});
      requests.push({ opcode, ...request });
      turn = turn.then(() => take(opcode, request));
    });
    socket.on('close', () => {
      if (line.wallet?.socket === socket) line.wallet.socket = undefined;
    });
  });
  await once(server, 'listening');
  const drop = () => {
    for (const client of server.clients) client.terminate();
  };
  return {
    url: `ws://127.0.0.1:${server.address().port}/wss`,
    wallets,
    requests,
    faults,
    pings: () => pings,
    sockets: () => server.clients.size,
    drop,
    close() {
      drop();
      server.close();
    },
  };
}
