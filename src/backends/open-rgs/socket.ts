import type * as z from 'zod/mini';
import { Trouble } from '../backend.ts';
import { validated } from '../remote/requests.ts';
import { ServerError } from './errors.ts';
import { decodeFrame, ERROR, encodeFrame, errorReply, type Frame, PING, PONG } from './frames.ts';

export interface Timing {
  /** Milliseconds: for a connection or a reply, between pings, and for a pong. */
  timeout: number;
  ping: number;
  pong: number;
}

export interface Socket {
  readonly alive: boolean;
  /** One at a time. Any failure but the server's own error ends the socket, so that no late reply can follow. */
  request<Reply>(opcode: number, fields: Frame['fields'], schema: z.ZodMiniType<Reply>): Promise<Reply>;
  close(): void;
}

const TAKEN_OVER = 4000;

/** `onTakeover` is called if another window takes the session. */
export function openSocket(wire: WebSocket, timing: Timing, onTakeover: () => void): Socket {
  let ended: Trouble | undefined;
  let sequence = 0;
  let waiting: { id: string; resolve(frame: Frame): void; reject(error: Trouble): void } | undefined;
  let pongDue: ReturnType<typeof setTimeout> | undefined;
  const connected = new Promise((resolve) => wire.addEventListener('open', resolve));

  const end = (trouble: Trouble): void => {
    if (ended) return;
    ended = trouble;
    clearInterval(pinging);
    clearTimeout(pongDue);
    waiting?.reject(trouble);
    wire.close();
    if (trouble.notice.kind === 'takenOver') onTakeover();
  };
  const drop = (): void => end(new Trouble('offline'));
  const takenOver = (): void => end(new ServerError('SESSION_IN_USE', ''));
  const pinging = setInterval(() => {
    // A server that is busy with a request has that request's time to answer in.
    if (waiting || wire.readyState !== wire.OPEN) return;
    wire.send(encodeFrame({ opcode: PING, fields: {} }));
    pongDue ??= setTimeout(drop, timing.pong);
  }, timing.ping);

  const hear = (frame: Frame): void => {
    const { $cid: id, code } = frame.fields;
    clearTimeout(pongDue);
    pongDue = undefined;
    if (frame.opcode === PONG) return;
    if (frame.opcode === ERROR && code === 'SESSION_IN_USE') takenOver();
    // An error about a frame that could not be read, or a reply that was too large, has no id.
    else if (id === waiting?.id || (frame.opcode === ERROR && id == null)) waiting?.resolve(frame);
  };
  wire.binaryType = 'arraybuffer';
  wire.addEventListener('error', drop);
  wire.addEventListener('close', ({ code }) => (code === TAKEN_OVER ? takenOver() : drop()));
  wire.addEventListener('message', ({ data }) => {
    try {
      hear(decodeFrame(new Uint8Array(data)));
    } catch {
      end(new Trouble('malformed'));
    }
  });

  return {
    get alive() {
      return !ended;
    },
    close: drop,
    async request(opcode, fields, schema) {
      if (ended) throw ended;
      const numbered = { ...fields, $seq: ++sequence, $cid: `c${sequence}` };
      const timer = setTimeout(drop, timing.timeout);
      const reply = await new Promise<Frame>((resolve, reject) => {
        waiting = { id: numbered.$cid, resolve, reject };
        connected.then(() => ended ?? wire.send(encodeFrame({ opcode, fields: numbered })));
      }).finally(() => {
        waiting = undefined;
        clearTimeout(timer);
      });
      if (reply.opcode !== ERROR)
        return validated(schema, reply.opcode === opcode + 1 ? reply.fields : undefined);
      const { code, message } = validated(errorReply, reply.fields);
      throw new ServerError(code, message ?? '');
    },
  };
}
