/** A picture in the help or a dialog. */
export interface Picture {
  src: string;
  /** What is printed on its plate, if it has one. */
  label?: string;
  /** Set if the plate is below an emblem. */
  low?: boolean;
  /** The picture of a badge in its corner, which then has the label. */
  badge?: string;
}

const MOST_IN_A_FAN = 6;

/** `count` copies, or as many as a fan has room for. */
export function several(picture: Picture, count: number): Picture[] {
  return Array.from({ length: Math.min(count, MOST_IN_A_FAN) }, () => picture);
}
