/** The style sheet shrinks long words and amounts to their place. */
export function lengths(label: string, amount: string): Record<string, number> {
  return { '--label-length': label.length, '--length': amount.length };
}
