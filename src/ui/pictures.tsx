import type { JSX } from 'preact';

export interface Picture {
  src: string;
  /** What is printed on its plate, if it has one. */
  label?: string;
  /** The plate is below an emblem, as on an acting coin. */
  low?: boolean;
}

/** Capitals are about this much wider than figures. */
const LETTER_WIDTH = 1.4;
const MOST_IN_A_FAN = 6;

/** A picture with its value printed on it. */
export function ValuedPicture({ src, label = '', low }: Picture): JSX.Element {
  return (
    <span
      class={low ? 'valued low' : 'valued'}
      style={{ '--length': label.length * (/\d/.test(label) ? 1 : LETTER_WIDTH) }}
    >
      <img src={src} alt="" />
      {label && <b>{label}</b>}{' '}
    </span>
  );
}

/** `count` copies, or as many as a fan has room for. */
export function several(picture: Picture, count: number): Picture[] {
  return Array.from({ length: Math.min(count, MOST_IN_A_FAN) }, () => picture);
}

/** Pictures spread like a hand of cards. They only illustrate the words beside them. */
export function Fan({ pictures }: { pictures: Picture[] }): JSX.Element {
  return (
    <span class="fan" aria-hidden="true">
      {pictures.map((picture, index) => {
        const turn = index - (pictures.length - 1) / 2;
        return (
          <span key={index} style={{ '--turn': turn, '--away': Math.abs(turn) }}>
            <ValuedPicture {...picture} />
          </span>
        );
      })}
    </span>
  );
}
