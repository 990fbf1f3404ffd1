/** Payouts from `least` to `most`, both included, in the game's unit. */
export interface Band {
  label: string;
  least: number;
  most: number;
}

const STEPS = [1, 2, 5];
const DECADES = 7;

/** The bars of the win distribution: nothing, under the bet, 1-2-5 steps from there, and the cap. */
export function bandsOf(cap: number, unit: number): Band[] {
  const steps = Array.from({ length: DECADES }, (_, decade) =>
    STEPS.map((step) => step * 10 ** decade * unit),
  ).flat();
  const starts = [1, ...steps].filter((start) => start < cap);
  const times = (amount: number): string => `${(amount / unit).toLocaleString('en')}×`;
  return [
    { label: 'no win', least: 0, most: 0 },
    ...starts.map((least, index) => {
      const next = starts[index + 1] ?? cap;
      return {
        label: `${index > 0 ? `${times(least)} to ` : ''}under ${times(next)}`,
        least,
        most: next - 1,
      };
    }),
    { label: `${times(cap)}, the cap`, least: cap, most: cap },
  ];
}

export function bandOf(bands: readonly Band[], payout: number): number {
  let index = 0;
  while (payout > (bands[index]?.most ?? payout)) index++;
  return index;
}
