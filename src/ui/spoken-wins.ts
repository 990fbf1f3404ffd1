import type { Win } from '../engine/events.ts';
import type { Speech } from '../mechanic/client/definition.ts';
import { factorStyle, mechanicsOf } from '../mechanic/client/registry.ts';
import { nameOf } from '../store/symbols.ts';

/** More would still be read out when the next spin has ended. */
const MOST_TOLD = 3;

/** How the largest wins came about, of those that have a note or factors. Amounts that are kept back go unsaid. */
export function spokenWins(wins: readonly Win[], { config, text, view, money }: Speech): string {
  const noteOf = (win: Win): string | undefined => mechanicsOf(config).wins.get(win.type)?.note?.(win, text);
  const tell = (win: Win): string => {
    const factors = (win.factors ?? []).map(({ by, factor }) =>
      text.spoken.factor(text.count(factor), factorStyle(config, by)?.name(text)),
    );
    const amount = money(Math.min(win.amount, view.total));
    const sum = win.base === undefined ? [amount] : [money(win.base), ...factors, text.spoken.makes(amount)];
    const subject = [nameOf(config, win.symbol), noteOf(win)].filter(Boolean).join(', ');
    return `${[subject, (view.shown.withheld ? factors : sum).join(' ')].filter(Boolean).join(': ')}.`;
  };
  return wins
    .filter((win) => win.factors || noteOf(win))
    .sort((one, other) => other.amount - one.amount)
    .slice(0, MOST_TOLD)
    .map(tell)
    .join(' ');
}
