import type { JSX } from 'preact';
import { nameOf } from '../../store/symbols.ts';
import { boughtFeature } from './bought-feature.ts';
import { atBet, type HelpProps, Illustrated, Section, Values } from './parts.tsx';
import { unpaidSymbols } from './pay-rules.ts';

export function Tumbles({ config, text }: HelpProps): JSX.Element | null {
  if (!config.features.tumble) return null;
  const staying = unpaidSymbols(config);
  return (
    <Section title={text.help.tumble}>
      <p>
        {text.help.tumbleRule}{' '}
        {staying.length > 0 &&
          staying.length < config.symbols.length &&
          text.help.tumbleStay(text.list(staying.map(({ name }) => name)))}
      </p>
    </Section>
  );
}

export function Multipliers({ config, text, artwork }: HelpProps): JSX.Element | null {
  const { multipliers } = config.features;
  if (!multipliers) return null;
  const { symbol, values, free_values: freeValues } = multipliers;
  const items = (list: number[]): { src: string; label: string }[] =>
    list.map((value) => ({ src: artwork.symbol(symbol, value), label: `×${value}` }));
  return (
    <Section title={text.help.multipliers}>
      <p>{text.help.multiplierRule(nameOf(config, symbol))}</p>
      <Values title={text.help.values} items={items(values)} />
      {freeValues && String(freeValues) !== String(values) && (
        <Values title={text.help.freeValues} items={items(freeValues)} />
      )}
    </Section>
  );
}

export function FreeSpins({ config, text, artwork }: HelpProps): JSX.Element | null {
  const { free_spins: free, multipliers } = config.features;
  if (!free) return null;
  return (
    <Section title={text.help.freeSpins}>
      <Illustrated src={artwork.symbol(free.symbol)}>
        <p>
          {text.help.freeSpinsRule(nameOf(config, free.symbol), free.count, free.spins)}{' '}
          {free.retrigger && text.help.retriggerRule(free.retrigger.count, free.retrigger.spins)}
        </p>
        {free.running_multiplier && multipliers && (
          <p>{text.help.runningRule(nameOf(config, multipliers.symbol))}</p>
        )}
      </Illustrated>
    </Section>
  );
}

export function Buy(props: HelpProps): JSX.Element | null {
  const { config, text } = props;
  const cost = config.modes.find(({ name }) => name === 'buy')?.cost;
  const feature = boughtFeature(config, text);
  if (!cost || !feature || props.switches.disabledBuyFeature || props.page.replayOnly) return null;
  return (
    <Section title={text.help.buy}>
      <p>{text.help.buyRule(feature.what, atBet(props, cost), text.times(cost))}</p>
    </Section>
  );
}
