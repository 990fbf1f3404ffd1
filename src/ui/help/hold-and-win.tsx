import type { JSX } from 'preact';
import type { PublicCoins, PublicEffect, PublicHoldAndWin } from '../../engine/holdwin/feature/public.ts';
import { type Picture, ValuedPicture } from '../pictures.tsx';
import { atBet, type HelpProps, Illustrated, Section, Values } from './parts.tsx';

type HoldProps = HelpProps & { hold: PublicHoldAndWin };

function coinItems(props: HoldProps, { values, tiers }: PublicCoins): Picture[] {
  const { artwork, hold } = props;
  return [
    ...values.map((value) => ({ src: artwork.symbol(hold.symbol, value), label: atBet(props, value) })),
    ...tiers.map((tier) => ({ src: artwork.tier(tier), label: tier })),
  ];
}

function prize(props: HelpProps, value: number): string {
  return `${atBet(props, value)} (${props.text.times(value)})`;
}

function Cycle(props: HoldProps): JSX.Element {
  const { hold, text } = props;
  const { full_board: full, expansions } = hold;
  const coins = coinItems(props, hold.coins);
  return (
    <Section title={text.hold.title}>
      <Illustrated pictures={coins.slice(0, 1)}>
        <p>{text.hold.trigger(hold.count, hold.respins)}</p>
        <p>
          {text.hold.cycle(hold.respins)}{' '}
          {full && text.hold.fullBoard(`${full.tier ?? ''} ${prize(props, full.value)}`.trim())}
        </p>
      </Illustrated>
      <Values title={text.hold.values} items={coins} />
      {expansions.length > 0 && (
        <>
          <h4>{text.hold.rows}</h4>
          <p>{expansions.map(({ coins, edge }) => text.hold.row[edge](coins)).join(' ')}</p>
        </>
      )}
    </Section>
  );
}

function Jackpots(props: HoldProps): JSX.Element | null {
  const { hold, text, artwork } = props;
  if (hold.jackpots.length === 0) return null;
  return (
    <Section title={text.hold.jackpots}>
      <p>{text.hold.jackpotRule}</p>
      <ul class="cards">
        {hold.jackpots.toReversed().map(({ tier, value }) => (
          <li key={tier} class="card" data-tier={tier}>
            <ValuedPicture src={artwork.tier(tier)} label={tier} />
            <p>{prize(props, value)} </p>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Mystery(props: HoldProps): JSX.Element | null {
  const { hold, text, artwork } = props;
  const { mystery } = hold;
  if (!mystery) return null;
  return (
    <Section title={text.hold.mystery}>
      <Illustrated pictures={[{ src: artwork.coin('mystery') }]}>
        <p>
          {text.hold.turns[mystery.when]} {mystery.shared ? text.hold.shared : text.hold.separate}
        </p>
      </Illustrated>
      <Values title={text.hold.prizes} items={coinItems(props, mystery.prizes)} />
    </Section>
  );
}

function describe(
  props: HoldProps,
  { kind, when, value, targets = 'all', pick, powers }: PublicEffect,
): string {
  const { hold: words, either, count } = props.text;
  const whom = pick ? words.some(pick, targets) : words.every[targets];
  const strengths = either(powers.map((power) => (kind === 'payer' ? atBet(props, power) : count(power))));
  return `${words.does[kind](words.when[when], whom, strengths)} ${words.worth(atBet(props, value))}`;
}

function ActingCoins(props: HoldProps): JSX.Element | null {
  const { hold, text, artwork } = props;
  if (hold.effects.length === 0) return null;
  return (
    <Section title={text.hold.acting}>
      <p>
        {text.hold.order} {text.hold.everyCash}
      </p>
      <div class="roster">
        {hold.effects.map((effect) => (
          <Illustrated
            key={effect.kind}
            pictures={[{ src: artwork.coin(effect.kind), label: atBet(props, effect.value), low: true }]}
          >
            <h4>{text.stage.coins[effect.kind]}</h4> <p>{describe(props, effect)}</p>
          </Illustrated>
        ))}
      </div>
    </Section>
  );
}

function Tokens({ hold, text, artwork }: HoldProps): JSX.Element {
  const { cell_factors: factors, extra_spins: spins } = hold;
  return (
    <>
      {factors && (
        <Section title={text.hold.factors}>
          <Illustrated
            pictures={factors.values
              .slice(0, 1)
              .map((value) => ({ src: artwork.coin('cell-factor'), label: text.factor(value) }))}
          >
            <p>
              {text.hold.factorRule(text.either(factors.values.map(text.factor)))}{' '}
              {text.hold.combine[factors.combine]}
            </p>
          </Illustrated>
        </Section>
      )}
      {spins && (
        <Section title={text.hold.extraSpins}>
          <Illustrated pictures={[{ src: artwork.coin('extra-spin'), label: `+${spins}` }]}>
            <p>{text.hold.extraRule(spins)}</p>
          </Illustrated>
        </Section>
      )}
    </>
  );
}

export function HoldAndWin(props: HelpProps): JSX.Element | null {
  const hold = props.config.features.hold_and_win;
  if (!hold) return null;
  return (
    <>
      {[Cycle, Jackpots, Mystery, ActingCoins, Tokens].map((Part, index) => (
        <Part key={index} {...props} hold={hold} />
      ))}
    </>
  );
}
