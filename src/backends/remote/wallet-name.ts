/** Six characters that tell one wallet from another, and are too few to give its token away. */
export function walletName(token: string): string {
  const hash = [...token].reduce((sum, letter) => Math.imul(sum ^ letter.charCodeAt(0), 0x01000193), 1);
  return (hash >>> 8).toString(16).padStart(6, '0').toUpperCase();
}
