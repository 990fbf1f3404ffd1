import type { JSX } from 'preact';
import { World } from '../poster.tsx';
import { Figures, figuresOf, type HelpProps, maxWinOf } from './parts.tsx';
import { leastCount, paysAnywhere } from './pay-rules.ts';

/** The game's world and logo, with the figures that a player looks for first. */
export function Masthead({ config, artwork, text }: HelpProps): JSX.Element {
  const { help } = text;
  const rtp = figuresOf(config, 'base')?.rtp;
  const figures: [name: string, value: string | false][] = [
    [help.lines, config.lines.length > 0 && text.count(config.lines.length)],
    [help.leastCount, paysAnywhere(config) && `${leastCount(config)}+`],
    [help.maxWin, text.times(maxWinOf(config))],
    [text.status.rtp, rtp !== undefined && text.percent(rtp)],
  ];
  return (
    <div class="masthead">
      <World artwork={artwork} portraitWhen="(orientation: portrait)" />
      <img src={artwork.part('logo')} alt="" />
      <Figures rows={figures} />
    </div>
  );
}
