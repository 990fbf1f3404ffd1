import type { HelpProps, HelpSection, MechanicHelp } from '../../mechanic/client.ts';
import { TableCard } from '../../mechanic/help.ts';
import { helpWords } from './text/help.ts';
import { stepsIn } from './view.ts';

function features({ config, text }: HelpProps): HelpSection[] {
  const said = helpWords(text);
  const steps = stepsIn(config);
  const when = (step: number): string =>
    step === 0 ? said.first : step < steps.length - 1 ? said.after(step) : said.from(step);
  const scattersPay = config.scatter_payouts || config.jackpot_symbols.length > 0;
  const notes = [
    scattersPay && said.notScatters,
    config.features.special_symbol && said.notSpecial,
    config.features.free_spins?.multiplier && said.withFreeSpins,
  ];
  return [
    {
      title: said.title,
      more: (
        <div class="award">
          <ul>
            <TableCard rows={steps.map((factor, step) => [when(step), text.factor(factor)])} />
          </ul>
          <p>{[said.rule, ...notes].filter(Boolean).join(' ')}</p>
        </div>
      ),
    },
  ];
}

export default { features } satisfies MechanicHelp;
