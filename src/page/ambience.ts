import type { Stage } from '../stage/stage.ts';

const INPUTS = ['pointerdown', 'pointermove', 'keydown', 'visibilitychange'];
const SPARE_MS = 80;
const RETRY_MS = 6000;

/** Runs the scenery for as long as the player is there. */
export function keepAmbience({ director }: Stage, motion: MediaQueryList): void {
  director.startAmbience();
  for (const input of INPUTS)
    document.addEventListener(input, () => director.noteInput(), { capture: true, passive: true });
  motion.addEventListener('change', () => director.wake());
}

/** Uses the time between rounds to get the next ones ready. */
export function prepareAtRest({ director, prepare }: Stage): void {
  setInterval(() => director.isIdle && !document.hidden && prepare(), SPARE_MS);
}

/** The game plays without the rest of its art, and goes on asking for it. */
export function loadRest(stage: Stage): Promise<void> {
  return stage.loadRest().catch(() => void setTimeout(() => loadRest(stage), RETRY_MS));
}
