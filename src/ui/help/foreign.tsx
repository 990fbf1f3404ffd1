import type { JSX } from 'preact';
import { nameOf, valuedSymbols } from '../../store/symbols.ts';
import { type HelpProps, Illustrated, Section } from './parts.tsx';

/** As much as can be said of the features of math that was made elsewhere. */
export function ForeignFeatures({ config, text: { help }, artwork }: HelpProps): JSX.Element | null {
  const { foreign, features } = config;
  if (!foreign) return null;
  const valued = valuedSymbols(config);
  const wildRule = config.pay === 'lines' ? help.wildMultiplierRule : help.wildMultiplierRuleNoLines;
  return (
    <>
      {foreign.multipliers.map((id) => (
        <Section key={id} title={help.multipliers}>
          <Illustrated
            pictures={[
              valued.includes(id) ? { src: artwork.symbol(id, 0), label: '×?' } : { src: artwork.symbol(id) },
            ]}
          >
            <p>{(valued.includes(id) ? help.multiplierRule : wildRule)(nameOf(config, id))}</p>
          </Illustrated>
        </Section>
      ))}
      {foreign.scatter && (
        <Section title={help.freeSpins}>
          <Illustrated pictures={[{ src: artwork.symbol(foreign.scatter) }]}>
            <p>
              {help.unstatedFreeSpins(nameOf(config, foreign.scatter))}{' '}
              {features.tumble && help.shownMultiplierRule}
            </p>
          </Illustrated>
        </Section>
      )}
    </>
  );
}
