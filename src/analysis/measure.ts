import type { Figures, FiguresFile } from '../engine/config/records-schema.ts';
import type { Game, Mode } from '../engine/game.ts';
import type { BlockRunner } from './blocks.ts';
import { enumerateRounds } from './enumerate-rounds.ts';
import { estimate } from './estimate.ts';
import { roundsAreEnumerable } from './exact/methods.ts';

export interface Measuring {
  seed: number;
  /** By mode, half the width of the 95% interval of the RTP, as a fraction. */
  precision: Record<Mode, number>;
}

/** The content of `figures.json`: exact where the game can be enumerated, and otherwise estimated. */
export async function measureFigures(
  { math, mathHash }: Pick<Game, 'math' | 'mathHash'>,
  { seed, precision }: Measuring,
  run: BlockRunner,
  progressOf?: (mode: Mode) => (fraction: number) => void,
): Promise<FiguresFile> {
  const simulated = async (mode: Mode): Promise<Figures> => ({
    method: 'simulated',
    ...(await estimate({ math, mode, seed, precision: precision[mode] }, run, progressOf?.(mode))),
    seed,
  });
  const base: Figures = !roundsAreEnumerable(math)
    ? await simulated('base')
    : { method: 'exact', ...enumerateRounds(math) };
  return { format: 1, mathHash, modes: { base, ...(math.buy && { buy: await simulated('buy') }) } };
}
