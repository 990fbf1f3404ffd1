import type { HelpProps, HelpSection, MechanicHelp, Picture } from '../../mechanic/client.ts';
import { atBet, Illustrated, ValuedPicture, Values } from '../../mechanic/help.ts';
import { coinArt, tierArt } from './art.ts';
import type { PublicCoins, PublicEffect, PublicHoldAndWin } from './public.ts';
import { words } from './text/en.ts';
import { helpWords } from './text/help.ts';

type Props = HelpProps & { rules: PublicHoldAndWin; said: ReturnType<typeof helpWords> };

function coinItems(props: Props, { values, tiers }: PublicCoins): Picture[] {
  const { artwork, rules } = props;
  return [
    ...values.map((value) => ({ src: artwork.symbol(rules.symbol, value), label: atBet(props, value) })),
    ...tiers.map((tier) => ({ src: artwork.find(tierArt(props.config, tier)), label: tier })),
  ];
}

function prize(props: HelpProps, value: number): string {
  return `${atBet(props, value)} (${props.text.times(value)})`;
}

function cycle(props: Props): HelpSection {
  const { rules, said } = props;
  const { full_board: full, expansions } = rules;
  const coins = coinItems(props, rules.coins);
  const fullBoard = full ? said.fullBoard(`${full.tier ?? ''} ${prize(props, full.value)}`.trim()) : '';
  return {
    title: words(props.text).title,
    pictures: coins.slice(0, 1),
    paragraphs: [
      said.trigger(rules.count, rules.respins),
      `${said.cycle(rules.respins)} ${fullBoard}`,
      props.config.features.free_spins && said.besideFreeSpins,
    ],
    more: (
      <>
        <Values title={said.values} items={coins} />
        {expansions.length > 0 && (
          <>
            <h4>{said.rows}</h4>
            <p>{expansions.map(({ coins, edge }) => said.row[edge](coins)).join(' ')}</p>
          </>
        )}
      </>
    ),
  };
}

function jackpots(props: Props): HelpSection | undefined {
  const { rules, said, artwork } = props;
  if (rules.jackpots.length === 0) return undefined;
  return {
    title: said.jackpots,
    paragraphs: [said.jackpotRule],
    more: (
      <ul class="cards">
        {rules.jackpots.toReversed().map(({ tier, value }) => (
          <li key={tier} class="card" data-tier={tier}>
            <ValuedPicture src={artwork.find(tierArt(props.config, tier))} label={tier} />
            <p>{prize(props, value)} </p>
          </li>
        ))}
      </ul>
    ),
  };
}

function mysteryCoins(props: Props): HelpSection | undefined {
  const { rules, said, artwork } = props;
  const { mystery } = rules;
  return (
    mystery && {
      title: said.mystery,
      pictures: [{ src: artwork.find(coinArt('mystery')) }],
      paragraphs: [`${said.turns[mystery.when]} ${mystery.shared ? said.shared : said.separate}`],
      more: <Values title={said.prizes} items={coinItems(props, mystery.prizes)} />,
    }
  );
}

function describe(props: Props, { kind, when, value, targets = 'all', pick, powers }: PublicEffect): string {
  const { said, text } = props;
  const whom = pick ? said.some(pick, targets) : said.every[targets];
  const strengths = text.either(
    powers.map((power) => (kind === 'payer' ? atBet(props, power) : text.count(power))),
  );
  return `${said.does[kind](said.when[when], whom, strengths)} ${said.worth(atBet(props, value))}`;
}

function actingCoins(props: Props): HelpSection | undefined {
  const { rules, said, text, artwork } = props;
  if (rules.effects.length === 0) return undefined;
  return {
    title: said.acting,
    paragraphs: [`${said.order} ${said.everyCash}`],
    more: (
      <div class="roster">
        {rules.effects.map((effect) => (
          <Illustrated
            key={effect.kind}
            pictures={[
              { src: artwork.find(coinArt(effect.kind)), label: atBet(props, effect.value), low: true },
            ]}
          >
            <h4>{words(text).coins[effect.kind]}</h4> <p>{describe(props, effect)}</p>
          </Illustrated>
        ))}
      </div>
    ),
  };
}

function cellFactors({
  rules: { cell_factors: factors },
  said,
  text,
  artwork,
}: Props): HelpSection | undefined {
  if (!factors) return undefined;
  const labels = factors.values.map(text.factor);
  return {
    title: said.factors,
    pictures: labels.slice(0, 1).map((label) => ({ src: artwork.find(coinArt('cell-factor')), label })),
    paragraphs: [`${said.factorRule(text.either(labels))} ${said.combine[factors.combine]}`],
  };
}

function extraSpins({ rules: { extra_spins: spins }, said, artwork }: Props): HelpSection | undefined {
  if (!spins) return undefined;
  return {
    title: said.extraSpins,
    pictures: [{ src: artwork.find(coinArt('extra-spin')), label: `+${spins}` }],
    paragraphs: [said.extraRule(spins)],
  };
}

function features(props: HelpProps): HelpSection[] {
  const rules = props.config.features.hold_and_win;
  if (!rules) return [];
  return [cycle, jackpots, mysteryCoins, actingCoins, cellFactors, extraSpins].flatMap(
    (section) => section({ ...props, rules, said: helpWords(props.text) }) ?? [],
  );
}

export default { features } satisfies MechanicHelp;
