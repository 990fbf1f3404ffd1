import { type EnumeratedBlock, type Enumeration, enumerationPlayer } from './exact/enumerate-spin.ts';
import { type Search, searchPlayer } from './find-round.ts';
import { blockSampler, type Sampling } from './sampling/sample.ts';
import { blockPlayer, type Simulation } from './simulate.ts';
import type { Sums } from './sums.ts';
import { type SurveyBlock, type Surveying, surveyPlayer } from './survey/survey-block.ts';

/** Work that splits into numbered blocks. It is plain data, so it can be posted to a worker. */
export type Job = Simulation | Sampling | Surveying | Search | Enumeration;

export type ResultOf<Given extends Job> = Given extends Surveying
  ? SurveyBlock
  : Given extends Search
    ? number | null
    : Given extends Enumeration
      ? EnumeratedBlock
      : Sums;

/**
 * Plays blocks `from` to `to - 1` wherever it likes and reports them in order, one job at a time.
 * A block depends only on its job and number, so every runner gives the same result.
 */
export type BlockRunner = <Given extends Job>(
  job: Given,
  from: number,
  to: number,
  onBlock: (result: ResultOf<Given>) => void,
) => Promise<void>;

export function playerOf<Given extends Job>(job: Given): (block: number) => ResultOf<Given>;
export function playerOf(job: Job): (block: number) => ResultOf<Job> {
  if ('filter' in job) return searchPlayer(job);
  if ('spinOf' in job) return enumerationPlayer(job);
  if ('method' in job) return surveyPlayer(job);
  return 'plan' in job ? blockSampler(job) : blockPlayer(job);
}

export const runOnThisThread: BlockRunner = async (job, from, to, onBlock) => {
  const playBlock = playerOf(job);
  for (let block = from; block < to; block++) onBlock(playBlock(block));
};
