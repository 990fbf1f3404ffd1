import type { PublicConfig, PublicMode } from '../engine/public-config.ts';
import { modeNamed } from '../engine/public-modes.ts';
import type { Ticket } from '../store/state.ts';
import type { Text } from '../text/text.ts';

/** `superBuy` and `SUPER_BUY` both read "Super buy". */
function spelledOut(name: string): string {
  const words = name.replace(/([a-z])([A-Z\d])/g, '$1 $2').replace(/[_-]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

/** The theme's title in the player's language, or else ours for a usual name, or else the name. */
export function modeTitle({ name, title, titles }: PublicMode, text: Text): string {
  const usual = new Map(Object.entries(text.modes.titles)).get(name.toLowerCase());
  return text.relay(titles?.[text.language] ?? title ?? usual ?? spelledOut(name));
}

/** The title of a round's mode, unless that is the base game or a lone buy. Other math may have had modes that this has not. */
export function ticketTitle(config: PublicConfig, { round }: Ticket, text: Text): string | undefined {
  const name = 'mode' in round ? round.mode : 'base';
  const mode = modeNamed(config, name) ?? { name, cost: 1, figures: null };
  return name === 'base' || (name === 'buy' && !mode.title) ? undefined : modeTitle(mode, text);
}
