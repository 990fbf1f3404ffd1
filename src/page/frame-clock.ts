import type { Clock } from '../stage/clock.ts';

/** The browser's frames. Time at rest or in a hidden tab does not count, so a round waits for its player. */
export function frameClock(): Clock {
  let last: number | undefined;
  let requests = 0;
  document.addEventListener('visibilitychange', () => {
    last = undefined;
  });
  return {
    request(frame) {
      const mine = ++requests;
      requestAnimationFrame((now) => {
        const elapsed = now - (last ?? now);
        last = now;
        frame(elapsed);
        if (requests === mine) last = undefined;
      });
    },
  };
}
