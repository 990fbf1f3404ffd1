import type * as z from 'zod/mini';
import { NoticeError } from '../backend.ts';
import { validated } from '../remote/requests.ts';
import { ServerError } from './errors.ts';
import { decodeFrame, ERROR, encodeFrame, errorReply, type Frame, PING, PONG } from './frames.ts';

export interface PingTiming {
  /** Milliseconds: between pings, and for a pong. */
  ping: number;
  pong: number;
}

export interface Socket {
  readonly connected: boolean;
  /** One at a time. It waits for as long as the socket lives. */
  request<Reply>(opcode: number, fields: Frame['fields'], schema: z.ZodMiniType<Reply>): Promise<Reply>;
  close(): void;
}

const TAKEN_OVER = 4000;

/** `onEnd` is called once, with `takenOver` if a newer socket has taken the session. */
export function openSocket(
  webSocket: WebSocket,
  timing: PingTiming,
  onEnd: (cause: NoticeError) => void,
): Socket {
  let ended: NoticeError | undefined;
  let sequence = 0;
  let waiting: { id: string; resolve(frame: Frame): void; reject(error: NoticeError): void } | undefined;
  let pongDue: ReturnType<typeof setTimeout> | undefined;
  const opened = new Promise((resolve) => webSocket.addEventListener('open', resolve));

  const end = (cause: NoticeError): void => {
    if (ended) return;
    ended = cause;
    clearInterval(pinging);
    clearTimeout(pongDue);
    waiting?.reject(cause);
    webSocket.close();
    onEnd(cause);
  };
  const drop = (): void => end(new NoticeError('offline'));
  const takenOver = (): void => end(new NoticeError('takenOver'));
  const forgetPing = (): void => {
    clearTimeout(pongDue);
    pongDue = undefined;
  };
  const pinging = setInterval(() => {
    // A missed pong closes the socket, which must not happen in the middle of a request.
    if (waiting || webSocket.readyState !== webSocket.OPEN) return;
    webSocket.send(encodeFrame({ opcode: PING, fields: {} }));
    pongDue ??= setTimeout(drop, timing.pong);
  }, timing.ping);

  const receive = (frame: Frame): void => {
    const { $cid: id, code } = frame.fields;
    forgetPing();
    if (frame.opcode === PONG) return;
    // A takeover, a frame that could not be read and a reply that was too large give errors with no id.
    const unaddressed = frame.opcode === ERROR && id == null;
    if (unaddressed && code === 'SESSION_IN_USE') takenOver();
    else if (unaddressed || id === waiting?.id) waiting?.resolve(frame);
  };
  webSocket.binaryType = 'arraybuffer';
  webSocket.addEventListener('error', drop);
  webSocket.addEventListener('close', ({ code }) => (code === TAKEN_OVER ? takenOver() : drop()));
  webSocket.addEventListener('message', ({ data }) => {
    try {
      receive(decodeFrame(new Uint8Array(data)));
    } catch {
      end(new NoticeError('malformed'));
    }
  });

  return {
    get connected() {
      return !ended && webSocket.readyState === webSocket.OPEN;
    },
    close: drop,
    async request(opcode, fields, schema) {
      if (ended) throw ended;
      forgetPing();
      const numbered = { ...fields, $seq: ++sequence, $cid: `c${sequence}` };
      const reply = await new Promise<Frame>((resolve, reject) => {
        waiting = { id: numbered.$cid, resolve, reject };
        opened.then(() => ended ?? webSocket.send(encodeFrame({ opcode, fields: numbered })));
      }).finally(() => {
        waiting = undefined;
      });
      if (reply.opcode !== ERROR)
        return validated(schema, reply.opcode === opcode + 1 ? reply.fields : undefined);
      const { code, message } = validated(errorReply, reply.fields);
      throw new ServerError(code, message ?? '');
    },
  };
}
