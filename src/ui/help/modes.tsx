import type { JSX } from 'preact';
import { toStake } from '../../engine/money.ts';
import type { PublicMode } from '../../engine/public-config.ts';
import { modesOfKind } from '../../engine/public-modes.ts';
import { modeTitle } from '../mode-title.ts';
import { boughtFeature } from './bought-feature.ts';
import { oddsOf } from './odds.tsx';
import { figuresOf, type HelpProps, Illustrated, Section } from './parts.tsx';

type ModeProps = HelpProps & { mode: PublicMode };

function Ante({ mode, hasBuys, ...props }: ModeProps & { hasBuys: boolean }): JSX.Element {
  const { config, text, bet } = props;
  const { help } = text;
  const title = modeTitle(mode, text);
  const [own, usual] = [mode.figures, figuresOf(config, 'base')].map(
    (figures) => figures && figures.feature_rate > 0 && oddsOf(props, figures, figures.feature_rate),
  );
  return (
    <Section title={title}>
      <p>
        {help.anteRule(title, text.money(toStake(bet, mode.cost)), text.times(mode.cost), text.money(bet))}{' '}
        {mode.reels && help.anteReels} {own && usual && help.anteOdds(own, usual)}
      </p>
      <p>
        {help.anteLasts} {hasBuys && help.anteNotInBuy}
      </p>
    </Section>
  );
}

function Buy({ mode, isTitled, ...props }: ModeProps & { isTitled: boolean }): JSX.Element {
  const { config, text, artwork, bet } = props;
  const feature = boughtFeature(config, mode, text, artwork);
  const title = modeTitle(mode, text);
  const rule = text.help.buyRule(
    feature?.what ?? title,
    text.money(toStake(bet, mode.cost)),
    text.times(mode.cost),
  );
  return (
    <>
      {isTitled && <h4>{title}</h4>}
      <Illustrated pictures={feature?.pictures ?? []}>
        <p>{mode.reels ? `${rule} ${text.help.ownReels}` : rule}</p>
      </Illustrated>
    </>
  );
}

/** A section for each ante, and one for all that can be bought. */
export function modeSections(props: HelpProps): JSX.Element[] {
  const { config, text, switches, page } = props;
  if (page.replayOnly) return [];
  const buys = switches.disabledBuyFeature ? [] : modesOfKind(config, 'buy');
  const antes = modesOfKind(config, 'ante').map((mode) => (
    <Ante key={mode.name} {...props} mode={mode} hasBuys={buys.length > 0} />
  ));
  if (buys.length === 0) return antes;
  return [
    ...antes,
    <Section key="buy" title={text.help.buy}>
      {buys.map((mode) => (
        <Buy key={mode.name} {...props} mode={mode} isTitled={buys.length > 1} />
      ))}
    </Section>,
  ];
}
