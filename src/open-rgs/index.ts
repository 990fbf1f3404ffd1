import '../mechanics/index.ts';
import { createDealer } from '../engine/dealer.ts';
import type { Round, RoundEvent } from '../engine/events.ts';
import type { Game } from '../engine/game.ts';
import { GameError } from '../engine/game-error.ts';
import { checkMode } from '../engine/modes.ts';
import { toAmount, unitIn } from '../engine/money.ts';
import { type Random, WordRandom } from '../engine/random.ts';

/** A round's events. One with a finer unit than hundredths states that first, in an op that an older client refuses. */
type Ops = (RoundEvent | { kind: 'unit'; unit: number })[];

interface Outcome {
  /** Of the mode's cost, as open-rgs counts, and not of the base bet. */
  multiplier: number;
  ops: Ops;
  type: 'win' | 'loss' | 'max_win_reached';
}

interface Identity {
  name: string;
  version: string;
  /** The game's `mathHash`, which the server writes to its logs. */
  contentHash: string;
  rtp: number;
}

export interface SimpleMath extends Identity {
  kind: 'simple';
  play(): Outcome;
}

/** `open` gives every event at once, and `close` pays. In between, a reload resumes the round. */
export interface ResumableMath extends Identity {
  kind: 'complex';
  open(): { state: string; ops: Ops };
  step(): never;
  isTerminal(): true;
  close(state: string): Outcome;
  autoclose(state: string): Outcome;
}

export interface MathOptions {
  mode?: string;
  resumable?: boolean;
  /**
   * An object with `below(n)`, or a function that gives a number from 0 up to 1, such as open-rgs's `cryptoRng`.
   * The platform's cryptographic source by default.
   */
  random?: Random | (() => number);
}

/** Takes the top 32 bits of each fraction, so that ranges stay unbiased. */
class FractionRandom extends WordRandom {
  private readonly next: () => number;

  constructor(next: () => number) {
    super();
    this.next = next;
  }

  protected word(): number {
    const fraction = this.next();
    if (typeof fraction !== 'number' || !(fraction >= 0 && fraction < 1))
      throw new GameError(
        `The random function gave ${fraction}. It must give a number from 0 up to, but not including, 1.`,
      );
    return (fraction * 2 ** 32) | 0;
  }
}

function opsOf({ unit, events }: Round): Ops {
  return unit ? [{ kind: 'unit', unit }, ...events] : events;
}

/** One mode of a game as an open-rgs math object, with our events as its ops. */
export function openRgsMath(game: Game, options?: MathOptions & { resumable?: false }): SimpleMath;
export function openRgsMath(game: Game, options: MathOptions & { resumable: true }): ResumableMath;
export function openRgsMath(game: Game, options?: MathOptions): SimpleMath | ResumableMath;
export function openRgsMath(
  game: Game,
  { mode: name = 'base', resumable, random }: MathOptions = {},
): SimpleMath | ResumableMath {
  const { mode, cost } = checkMode(game.math, name);
  const rtp = game.figures[mode]?.rtp;
  if (rtp === undefined) {
    throw new GameError(
      `open-rgs needs the RTP of ${mode} mode. Load the game with its figures.json, which "reelwright measure" writes.`,
    );
  }
  const deal = createDealer(game, typeof random === 'function' ? new FractionRandom(random) : random);
  const identity = { name: `${game.id}-${mode}`, version: game.mathHash, contentHash: game.mathHash, rtp };
  const outcome = (payout: number, unit: number, ops: Ops): Outcome => ({
    multiplier: payout / unit / cost,
    ops,
    // The server names only a win that its own cap has cut, and ours never passes that cap.
    type: payout >= toAmount(game.math.cap, unit) ? 'max_win_reached' : payout > 0 ? 'win' : 'loss',
  });
  // An open round may have been dealt by other math, so its state holds its own unit.
  const close = (state: string): Outcome => {
    const [payout = 0, unit] = state.split('/').map(Number);
    return outcome(payout, unitIn({ unit }), []);
  };
  if (!resumable) {
    const play = (): Outcome => {
      const round = deal(mode);
      return outcome(round.payout, unitIn(round), opsOf(round));
    };
    return { kind: 'simple', ...identity, play };
  }
  return {
    kind: 'complex',
    ...identity,
    open() {
      const round = deal(mode);
      return {
        state: round.unit ? `${round.payout}/${round.unit}` : String(round.payout),
        ops: opsOf(round),
      };
    },
    step() {
      throw new GameError('A slot round has no steps. Close it.');
    },
    isTerminal: () => true,
    close,
    autoclose: close,
  };
}

/** An entry for the `modes` of open-rgs's `defineGame`: the math, with its cost and its cap in that server's units. */
export function openRgsMode(
  game: Game,
  options: MathOptions = {},
): { math: SimpleMath | ResumableMath; stakeMultiplier: number; maxWinMultiplier: number } {
  const { cost } = checkMode(game.math, options.mode ?? 'base');
  return { math: openRgsMath(game, options), stakeMultiplier: cost, maxWinMultiplier: game.math.cap / cost };
}
