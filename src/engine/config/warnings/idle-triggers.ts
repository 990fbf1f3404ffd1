import type { GameMath } from '../../game.ts';
import { stripFile } from '../game-files.ts';
import { mechanicsOf } from '../mechanic.ts';
import { type Finding, inMath } from './finding.ts';
import { reachOf } from './reach.ts';

/** Triggers count in the base game alone, so a player who sees one land in another feature's spins gets nothing for it. */
export function* idleTriggerFindings(math: GameMath): Generator<Finding> {
  const mechanics = mechanicsOf(math);
  for (const spinning of mechanics) {
    const { reelSet, title } = spinning;
    if (!reelSet || !spinning.triggers) continue;
    const reach = reachOf(math, math.reels[reelSet] ?? math.reels.base);
    const counted = spinning.triggers(math).flatMap((own) => (own.reelSet === reelSet ? own.symbol : []));
    for (const other of mechanics.filter((each) => each !== spinning)) {
      const [trigger] = other.triggers?.(math) ?? [];
      if (!trigger || counted.includes(trigger.symbol) || reach.onBoard(trigger.symbol) < trigger.count)
        continue;
      const { symbol, count, path } = trigger;
      const remedy = math.reels[reelSet]
        ? `Put fewer ${symbol} on ${stripFile(reelSet)}`
        : `Add ${stripFile(reelSet)}, with fewer ${symbol}`;
      yield inMath(
        'idle-trigger',
        path,
        `${count} of ${symbol} can land in ${title.toLowerCase()}, where they start nothing. ${remedy}`,
      );
    }
  }
}
