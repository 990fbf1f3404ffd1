import { mechanicsOf } from '../../engine/config/mechanic.ts';
import type { GameMath, Mode } from '../../engine/game.ts';
import type { Random } from '../../engine/random.ts';
import { rulesOf } from '../../engine/registry.ts';
import { openRound, playFeatures } from '../../engine/round.ts';
import { newRoundState, type RoundState } from '../../engine/round-state.ts';
import type { SplitRound } from './split-round.ts';

const NO_STOPS = new Int32Array(0);

/** A round's first draws are its stops. This answers those from `landing`, and passes the rest on. */
class LandingFirst implements Random {
  landing: Int32Array = NO_STOPS;
  given = 0;
  private readonly rest: Random;

  constructor(rest: Random) {
    this.rest = rest;
  }

  below(bound: number): number {
    return this.given < this.landing.length ? (this.landing[this.given++] ?? 0) : this.rest.below(bound);
  }
}

/** Puts each mechanic's `quickPlay` in the place of its feature's own. */
function quicken(round: RoundState, math: GameMath, onLuck: (luck: number) => void): void {
  const mechanics = mechanicsOf(math);
  for (const feature of round.core.hooks.features) {
    const play = mechanics[feature.mechanic]?.quickPlay?.(round, math);
    if (play) feature.play = (isBought, start) => onLuck(play(isBought, start));
  }
}

/** A mechanic's `meanWin` holds where it alone draws something that changes the win. */
function meanPayoutOf(round: RoundState, math: GameMath): () => number {
  const [only, ...others] = rulesOf(math).filter(({ shortcuts }) => !shortcuts?.spinWin);
  return (others.length === 0 && only?.shortcuts?.meanWin?.(round, math)) || (() => round.tally.payout);
}

/** Rounds by the mechanics' hooks. `math` is as the mode plays it. */
export function playedRound(math: GameMath, mode: Mode, random: Random): SplitRound {
  const draws = new LandingFirst(random);
  const round = newRoundState(math, draws);
  let luck = 0;
  quicken(round, math, (more) => {
    luck += more;
  });
  return {
    isCounted: false,
    tally: round.tally,
    open(landing = NO_STOPS) {
      draws.landing = landing;
      draws.given = 0;
      return openRound(round, mode);
    },
    meanPayout: meanPayoutOf(round, math),
    cut: () => (round.tally.capped ? round.spinWin - round.cap : 0),
    finish: () => playFeatures(round),
    finishWithLuck() {
      luck = 0;
      playFeatures(round);
      return luck;
    },
  };
}
