import type * as z from 'zod/mini';
import { noticeOf, Trouble } from '../backend.ts';
import { pause } from '../remote/requests.ts';
import { type Frame, type InitReply, initReply, REQUESTS } from './frames.ts';
import { openSocket, type Socket, type Timing } from './socket.ts';

export interface LineOptions {
  sid: string;
  connect(): WebSocket;
  timing?: Timing & { pauses: readonly number[] };
}

/** A session over however many sockets it takes. */
export interface Line {
  readonly alive: boolean;
  /** Sends INIT, which is safe to repeat, and is the only way to read the balance. A dead socket is replaced. */
  init(): Promise<InitReply>;
  /** Never repeated. */
  request<Reply>(opcode: number, fields: Frame['fields'], schema: z.ZodMiniType<Reply>): Promise<Reply>;
  hangUp(): void;
}

const TIMING = { timeout: 8000, ping: 20_000, pong: 5000, pauses: [250, 750, 2000, 4000] };

export function newLine({ sid, connect, timing = TIMING }: LineOptions, onTakeover: () => void): Line {
  let socket: Socket | undefined;
  let takenOver = false;
  const initOnce = (): Promise<InitReply> => {
    // Connecting again would throw the other window out.
    if (takenOver) throw new Trouble('takenOver');
    if (!socket?.alive) {
      socket = openSocket(connect(), timing, () => {
        takenOver = true;
        onTakeover();
      });
    }
    return socket.request(REQUESTS.init, { sid }, initReply);
  };
  return {
    get alive() {
      return socket?.alive ?? false;
    },
    async init() {
      for (const wait of timing.pauses) {
        try {
          return await initOnce();
        } catch (error) {
          if (noticeOf(error).kind !== 'offline') throw error;
          await pause(wait);
        }
      }
      return initOnce();
    },
    request: (opcode, fields, schema) =>
      socket?.request(opcode, fields, schema) ?? Promise.reject(new Trouble('offline')),
    hangUp: () => socket?.close(),
  };
}
