import type { HelpProps, HelpSection, MechanicHelp } from '../../mechanic/client.ts';
import { TableCard } from '../../mechanic/help.ts';
import { factorAt } from './steps.ts';
import { helpWords } from './text/help.ts';
import { ladderIn } from './view.ts';

/** Of a ladder without end. */
const STEPS_LISTED = 4;

function features({ config, text }: HelpProps): HelpSection[] {
  const said = helpWords(text);
  const ladder = ladderIn(config);
  const isListed = 'steps' in ladder;
  const steps = isListed
    ? ladder.steps
    : Array.from({ length: STEPS_LISTED }, (_, step) => factorAt(ladder, step));
  const when = (step: number): string =>
    step === 0 ? said.first : isListed && step === steps.length - 1 ? said.from(step) : said.after(step);
  const rows = steps.map((factor, step): [string, string] => [when(step), text.factor(factor)]);
  const rule = isListed
    ? [said.rule]
    : [
        ladder.free_spins_only ? said.onlyFree : said.everySpin,
        said.rises(text.count(ladder.step)),
        ladder.keep ? said.kept : said.notKept,
      ];
  const scattersPay = config.scatter_payouts || config.jackpot_symbols.length > 0;
  const notes = [
    scattersPay && said.notScatters,
    config.features.special_symbol && said.notSpecial,
    config.features.free_spins?.multiplier && said.withFreeSpins,
  ];
  return [
    {
      title: isListed ? said.title : said.risingTitle,
      more: (
        <div class="award">
          <ul>
            <TableCard rows={isListed ? rows : [...rows, [said.further, `+${text.count(ladder.step)}`]]} />
          </ul>
          <p>{[...rule, ...notes].filter(Boolean).join(' ')}</p>
        </div>
      ),
    },
  ];
}

export default { features } satisfies MechanicHelp;
