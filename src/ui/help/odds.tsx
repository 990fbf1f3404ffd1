import type { JSX } from 'preact';
import type { PublicFigures } from '../../engine/public-config.ts';
import { atBet, Figures, figuresOf, type HelpProps, maxWinOf, Section } from './parts.tsx';

const Z_95 = 1.96;

export function Odds(props: HelpProps): JSX.Element {
  const { config, text } = props;
  const { help } = text;
  const [base, buy] = ['base', 'buy'].map((mode) => figuresOf(config, mode));
  const rtp = (figures: PublicFigures): string => {
    const method =
      figures.standard_error === 0 ? help.exact : help.simulated(text.percent(Z_95 * figures.standard_error));
    return `${text.percent(figures.rtp)} (${method})`;
  };
  const stated = (mode: 'base' | 'buy'): string | undefined => {
    const given = config.foreign?.modes[mode]?.rtp;
    return given === undefined ? undefined : `${text.percent(given)} (${help.stated})`;
  };
  const odds = (rate: number): string =>
    base?.method === 'exact' ? help.oneIn(text.count(1 / rate)) : help.aboutOneIn(text.roughly(1 / rate));
  const maxWin = maxWinOf(config);

  const rows: [name: string, value: string | false | null | undefined][] = [
    [help.rtp, base ? rtp(base) : stated('base')],
    [help.buyRtp, !props.switches.disabledBuyFeature && (buy ? rtp(buy) : stated('buy'))],
    [help.hitRate, base && text.percent(base.hit_rate)],
    [help.featureOdds, base && base.feature_rate > 0 && odds(base.feature_rate)],
    [help.maxWin, `${atBet(props, maxWin)} (${text.times(maxWin)})`],
    [help.maxWinOdds, base?.max_win === maxWin && base.max_win_rate > 0 && odds(base.max_win_rate)],
  ];
  return (
    <Section title={help.odds}>
      {!base && !stated('base') && <p>{help.notMeasured}</p>}
      <Figures class="facts" rows={rows} />
      <p>
        {(config.foreign ? help.capOnlyRule : help.capRule)(text.times(config.max_win))} {help.longRun}
      </p>
    </Section>
  );
}
