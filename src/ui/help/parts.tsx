import type { ComponentChildren, JSX } from 'preact';
import { toHundredths, toMoney } from '../../engine/money.ts';
import type { PublicConfig, PublicPays } from '../../engine/public-config.ts';
import type { Artwork } from '../../skin/artwork.ts';
import type { Switches } from '../../store/switches.ts';
import { nameOf } from '../../store/symbols.ts';
import type { Text } from '../../text/text.ts';

/** Help is made from these alone, so it is the same for every backend. */
export interface HelpProps {
  config: PublicConfig;
  bet: number;
  switches: Switches;
  /** Whether a server deals. */
  remote: boolean;
  /** Another maker's platform has no lobby of ours, and does not resume every round. */
  page: { social: boolean; onPlatform: boolean; replayOnly: boolean };
  artwork: Artwork;
  text: Text;
}

export function Section({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return (
    <section>
      <h3>{title}</h3>
      {children}
    </section>
  );
}

/** A multiple of the bet as money. */
export function atBet({ bet, text }: HelpProps, multiple: number): string {
  return text.money(toMoney(toHundredths(multiple), bet));
}

interface CardProps extends HelpProps {
  id: string;
  pays: PublicPays;
  /** The most of the symbol that can count. */
  most: number;
}

/** A symbol and its pays, highest first, each with the range of counts that wins it. */
export function PayCard(props: CardProps): JSX.Element {
  const { id, pays, most, config, artwork, text } = props;
  const rows = Object.entries(pays)
    .map(([count, multiple]) => ({ count: Number(count), multiple }))
    .sort((a, b) => b.count - a.count);
  return (
    <li class="card" data-symbol={id}>
      <img src={artwork.symbol(id)} alt="" />
      <table>
        <caption>{nameOf(config, id)}</caption>
        <tbody>
          {rows.map(({ count, multiple }, index) => {
            const last = (rows[index - 1]?.count ?? most + 1) - 1;
            return (
              <tr key={count}>
                <th scope="row">{last > count ? `${count}–${last}` : count}</th>
                <td>{atBet(props, multiple)}</td>
                <td>{text.times(multiple)}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </li>
  );
}

interface IllustratedProps extends Partial<Valued> {
  src: string;
  children: ComponentChildren;
}

export function Illustrated({ src, label, children }: IllustratedProps): JSX.Element {
  return (
    <div class="illustrated">
      {label ? <ValuedPicture src={src} label={label} /> : <img src={src} alt="" />}
      <div>{children}</div>
    </div>
  );
}

export interface Valued {
  src: string;
  label: string;
}

/** Capitals are about this much wider than figures. */
const LETTER_WIDTH = 1.4;

/** A picture with its value printed on it. */
export function ValuedPicture({ src, label }: Valued): JSX.Element {
  return (
    <span class="valued" style={{ '--length': label.length * (/\d/.test(label) ? 1 : LETTER_WIDTH) }}>
      <img src={src} alt="" />
      <b>{label}</b>{' '}
    </span>
  );
}

/** Every value that a symbol can carry. */
export function Values({ title, items }: { title: string; items: Valued[] }): JSX.Element {
  return (
    <>
      <h4>{title}</h4>
      <ul class="values">
        {items.map((item) => (
          <li key={item.label}>
            <ValuedPicture {...item} />
          </li>
        ))}
      </ul>
    </>
  );
}
