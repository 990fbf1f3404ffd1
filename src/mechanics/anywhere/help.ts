import type { MechanicHelp } from '../../mechanic/client.ts';
import { leastCount } from '../../mechanic/help.ts';
import { helpWords } from './text.ts';

export default {
  facts: ({ config, text }) => [[helpWords(text).leastCount, `${leastCount(config)}+`]],
  paytable: ({ text }) => ({ rule: helpWords(text).rule }),
} satisfies MechanicHelp;
