import type { JSX } from 'preact';
import { boughtFeature } from './bought-feature.ts';
import { atBet, type HelpProps, Illustrated, Section } from './parts.tsx';

export function Buy(props: HelpProps): JSX.Element | null {
  const { config, text, artwork } = props;
  const cost = config.modes.find(({ name }) => name === 'buy')?.cost;
  const feature = boughtFeature(config, text, artwork);
  if (!cost || !feature || props.switches.disabledBuyFeature || props.page.replayOnly) return null;
  return (
    <Section title={text.help.buy}>
      <Illustrated pictures={feature.pictures}>
        <p>{text.help.buyRule(feature.what, atBet(props, cost), text.times(cost))}</p>
      </Illustrated>
    </Section>
  );
}
