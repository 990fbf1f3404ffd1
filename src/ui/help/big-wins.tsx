import type { JSX } from 'preact';
import { modesOfKind } from '../../engine/public-modes.ts';
import { WIN_TIERS } from '../../store/win-tiers.ts';
import { type HelpProps, maxWinOf, Section } from './parts.tsx';

/** The titles that this game's wins can reach. */
export function BigWins({ config, text, switches }: HelpProps): JSX.Element | null {
  const { help } = text;
  const multiples = WIN_TIERS.filter((from) => from <= maxWinOf(config));
  if (multiples.length === 0) return null;
  const canBuy = !switches.disabledBuyFeature && modesOfKind(config, 'buy').length > 0;
  return (
    <Section title={help.bigWins}>
      <p>
        {help.bigWinRule} {canBuy && help.bigWinBought}
      </p>
      <ol class="titles">
        {multiples.map((from, rank) => (
          <li key={from} style={{ '--rank': rank }}>
            {text.stage.tiers[rank]} <b>{text.times(from)}</b>{' '}
          </li>
        ))}
      </ol>
      {!switches.disabledSlamstop && <p>{help.bigWinTaps}</p>}
    </Section>
  );
}
