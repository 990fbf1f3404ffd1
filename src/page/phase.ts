export type PagePhase = 'loading' | 'idle' | 'playing' | 'error';

/** `<html data-phase>` is how a test, or a page that embeds this one, knows what it is doing. */
export function setPhase(phase: PagePhase): void {
  document.documentElement.dataset.phase = phase;
}
