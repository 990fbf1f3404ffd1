import type { Clock } from '../stage/clock.ts';

/** The browser's frames. Time at rest or in a hidden tab does not count, so a round waits for its player. */
export function frameClock(): Clock {
  let last: number | undefined;
  let requests = 0;
  let parked: (() => void) | undefined;
  document.addEventListener('visibilitychange', () => {
    const resume = parked;
    last = undefined;
    parked = undefined;
    resume?.();
  });
  const request: Clock['request'] = (frame) => {
    const mine = ++requests;
    requestAnimationFrame((now) => {
      if (document.hidden) {
        parked = () => request(frame);
        return;
      }
      const elapsed = now - (last ?? now);
      last = now;
      frame(elapsed);
      if (requests === mine) last = undefined;
    });
  };
  return { request, afterFrame: (work) => setTimeout(work) };
}
