export type PagePhase = 'loading' | 'idle' | 'playing' | 'error';

let shown: PagePhase | undefined;

/** `<html data-phase>` is how a test, or a page that embeds this one, knows what it is doing. */
export function setPhase(phase: PagePhase): void {
  if (phase !== shown) document.documentElement.dataset.phase = phase;
  shown = phase;
}
