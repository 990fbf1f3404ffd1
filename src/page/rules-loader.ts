import type { MechanicRules } from '../engine/mechanic-rules.ts';

const BUILT_IN = import.meta.glob<MechanicRules>('../mechanics/*/rules.ts', { import: 'default' });

/** Fetches one mechanic's rules. The name only picks among those that this site has. */
export async function loadRules(name: string): Promise<MechanicRules | undefined> {
  const folder = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return BUILT_IN[`../mechanics/${folder}/rules.ts`]?.();
}
