import { type HelpProps, type HelpSection, type MechanicHelp, nameOf } from '../../mechanic/client.ts';
import { PayCard } from '../../mechanic/help.ts';
import { helpWords } from './text/help.ts';

/** Jackpots and paying scatters. The config has already decided which is which. */
function pays(props: HelpProps): HelpSection[] {
  const { config } = props;
  const { jackpot, jackpotRule, scatter, scatterRule, off } = helpWords(props.text);
  const kinds = [
    { title: jackpot, rule: jackpotRule, payouts: config.jackpot_payouts },
    { title: scatter, rule: scatterRule, payouts: config.scatter_payouts ?? {} },
  ];
  return kinds.flatMap(({ title, rule, payouts }) =>
    Object.entries(payouts).map(([id, byCount]) => ({
      title,
      off: off(nameOf(config, id)),
      more: (
        <div class="award">
          <ul>
            <PayCard {...props} id={id} pays={byCount} inBets />
          </ul>
          <p>{rule(nameOf(config, id), Math.min(...Object.keys(byCount).map(Number)))}</p>
        </div>
      ),
    })),
  );
}

export default { pays } satisfies MechanicHelp;
