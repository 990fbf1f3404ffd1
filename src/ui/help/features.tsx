import type { JSX } from 'preact';
import { nameOf } from '../../store/symbols.ts';
import { type Picture, several } from '../pictures.tsx';
import { boughtFeature } from './bought-feature.ts';
import { atBet, type HelpProps, Illustrated, Section, Values } from './parts.tsx';
import { unpaidSymbols } from './pay-rules.ts';

export function Tumbles({ config, text, artwork }: HelpProps): JSX.Element | null {
  if (!config.features.tumble) return null;
  const staying = unpaidSymbols(config);
  const falling = config.symbols.filter(({ pays }) => Object.keys(pays).length > 0).slice(-3);
  return (
    <Section title={text.help.tumble}>
      <Illustrated pictures={falling.map(({ id }) => ({ src: artwork.symbol(id) }))}>
        <p>
          {text.help.tumbleRule}{' '}
          {staying.length > 0 &&
            staying.length < config.symbols.length &&
            text.help.tumbleStay(text.list(staying.map(({ name }) => name)))}
        </p>
      </Illustrated>
    </Section>
  );
}

export function Multipliers({ config, text, artwork }: HelpProps): JSX.Element | null {
  const { multipliers } = config.features;
  if (!multipliers) return null;
  const { symbol, values, free_values: freeValues } = multipliers;
  const items = (list: number[]): Picture[] =>
    list.map((value) => ({ src: artwork.symbol(symbol, value), label: text.factor(value) }));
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
      <Illustrated pictures={several({ src: artwork.symbol(free.symbol) }, free.count)}>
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
