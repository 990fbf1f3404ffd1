import type { Context } from './context.ts';
import { canAfford, type GameState, type Notice } from './state.ts';

type Kinds = readonly Notice['kind'][];

/** These stay true whatever the player does next. */
const LASTING: Kinds = ['notKept', 'damagedSave', 'newerSave', 'walletChanged', 'roundLost'];
/** These end when the server answers. */
export const OF_THE_CONNECTION: Kinds = ['offline', 'unsettled', 'unknownResult', 'maintenance'];
/** These ask for something that a replay does not settle. */
const PRESSING: Kinds = [
  ...OF_THE_CONNECTION,
  'expired',
  'signedOut',
  'mathChanged',
  'takenOver',
  'malformed',
];
/** Milliseconds of silence after which the player is told that the server is slow. */
export const SLOW_MS = 3000;

export function without(notices: readonly Notice[], kinds: Kinds): Notice[] {
  return notices.filter(({ kind }) => !kinds.includes(kind));
}

/** A notice replaces any of its kind. The end of a session also ends all talk of the connection. */
export function withNotice(
  { notices, unreachable }: GameState,
  notice: Notice,
): Pick<GameState, 'notices' | 'unreachable'> {
  const isOver = notice.kind === 'expired' || notice.kind === 'signedOut';
  return {
    notices: [...without(notices, isOver ? [notice.kind, ...OF_THE_CONNECTION] : [notice.kind]), notice],
    unreachable: !isOver && (unreachable || OF_THE_CONNECTION.includes(notice.kind)),
  };
}

export function afterPress(notices: readonly Notice[]): Notice[] {
  return notices.filter(({ kind }) => LASTING.includes(kind));
}

function hasEnded({ kind, mode }: Notice, state: GameState, previous: GameState): boolean {
  if (state.replay && !previous.replay) return !LASTING.includes(kind) && !PRESSING.includes(kind);
  if (kind === 'tooSoon') return state.pacedUntil === null && previous.pacedUntil !== null;
  if (kind === 'tooLittleMoney' && state.spinMode !== previous.spinMode) return true;
  const changed = state.balance !== previous.balance || state.settings.bet !== previous.settings.bet;
  return kind === 'tooLittleMoney' && changed && canAfford(state, mode);
}

/** Takes each notice away when its cause has ended. */
export function retireNotices({ get, set, subscribe }: Context): void {
  subscribe((state, previous) => {
    const ended = previous.notices.filter((notice) => hasEnded(notice, state, previous));
    if (ended.length > 0) set({ notices: get().notices.filter((notice) => !ended.includes(notice)) });
  });
}

/** Waits for a request, and says so if that takes long. */
export async function withSlowNotice<Result>(
  { get, wait, notify }: Context,
  reply: Promise<Result>,
): Promise<Result> {
  let state: 'sent' | 'slow' | 'answered' = 'sent';
  wait(SLOW_MS, () => {
    if (state === 'answered') return;
    state = 'slow';
    notify({ kind: 'waiting' });
  });
  return reply.finally(() => {
    if (state === 'slow') get().dismiss('waiting');
    state = 'answered';
  });
}
