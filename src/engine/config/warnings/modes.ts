import type { Game, GameMath } from '../../game.ts';
import { type BetMode, modePath, modesOf } from '../../modes.ts';
import { mechanicsOf } from '../mechanic.ts';
import { inModeStrips } from '../mode-checks.ts';
import { mathInMode } from '../mode-math.ts';
import { type Finding, inMath } from './finding.ts';

/** Between the RTPs of two modes. Stake Engine allows no more. */
export const RTP_GAP = 0.005;
/** A gap that lies within this many standard errors may be chance. */
const ERRORS = 3;

/** All that decides a mode's rounds. */
function playOf(math: GameMath, { mode, feature, spins }: BetMode): string {
  const { base, ...ofFeatures } = mathInMode(math, mode).reels;
  const played = mechanicsOf(math).map(({ reelSet }) => reelSet && (ofFeatures[reelSet] ?? base));
  return JSON.stringify([feature, spins, feature ? null : base, played]);
}

/** Modes that play as another does, and those that were measured to return much more or less than the base game. */
export function* modeFindings({ math, figures }: Game): Generator<Finding> {
  const modes = modesOf(math);
  const plays = modes.map((mode) => playOf(math, mode));
  const percent = (rate: number): string => `${(100 * rate).toFixed(2)}%`;
  for (const [index, { mode, feature }] of modes.entries()) {
    const path = modePath(math, mode);
    const twin = modes[plays.indexOf(plays[index] ?? '')]?.mode;
    if (twin !== mode) {
      const canDiffer =
        !feature || mechanicsOf(math).some(({ name, reelSet }) => name === feature && reelSet);
      const remedy = canDiffer
        ? `Give it "reels"${feature ? ' or "spins"' : ''} that differ, or remove it`
        : 'Remove it';
      yield inMath(
        'needless-mode',
        path,
        `plays just as ${twin} does, so its cost buys nothing more. ${remedy}`,
      );
    }
    const { base, [mode]: own } = figures;
    if (!base || !own) continue;
    if (Math.abs(own.rtp - base.rtp) <= RTP_GAP + ERRORS * Math.hypot(own.standardError, base.standardError))
      continue;
    yield inMath(
      'uneven-rtp',
      path,
      `returns ${percent(own.rtp)} of its cost, and the base game ${percent(base.rtp)}. Change its cost, or run "reelwright tune --mode ${mode}"`,
    );
  }
}

/** What the mechanics find urgent on each mode's own strips, beyond what they have `found` on the game's. */
export function* urgentModeFindings(math: GameMath, found: readonly Finding[]): Generator<Finding> {
  for (const mode of modesOf(math).filter(({ reels }) => reels)) {
    for (const finding of mechanicsOf(math).flatMap((each) => [
      ...(each.urgentWarnings?.(mathInMode(math, mode.mode)) ?? []),
    ])) {
      if (found.some(({ kind, path }) => kind === finding.kind && path.join() === finding.path.join()))
        continue;
      yield { ...finding, cause: `in the mode "${mode.mode}", ${inModeStrips(math, mode, finding.cause)}` };
    }
  }
}
