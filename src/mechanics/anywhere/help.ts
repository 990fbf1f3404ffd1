import type { MechanicHelp, PublicConfig } from '../../mechanic/client.ts';
import { hasPaytable, leastCount } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

/** Foreign math without lines may also pay by ways or clusters. Those pay for fewer symbols than there are reels. */
export function paysAnywhere(config: PublicConfig): boolean {
  if (config.pay !== 'anywhere') return false;
  return !config.foreign || (hasPaytable(config) && leastCount(config) > config.board.reels);
}

export default {
  facts: ({ config, text }) => [
    [helpWords(text).leastCount, paysAnywhere(config) && `${leastCount(config)}+`],
  ],
  paytable: ({ config, text }) => (paysAnywhere(config) ? { rule: helpWords(text).rule } : undefined),
} satisfies MechanicHelp;
