import { expect, test } from 'vitest';
import { webTabLock } from '../../src/backends/local/tab-lock.ts';

function fakeLocks() {
  const held = new Set();
  return {
    query: async () => ({ held: [...held] }),
    async request(name, ...rest) {
      const lock = { name };
      held.add(lock);
      await rest.at(-1)();
      held.delete(lock);
    },
  };
}

test('a writer waits until it can see what another tab wrote', async () => {
  const locks = fakeLocks();
  await webTabLock(locks)(
    () => 4,
    () => 5,
  );
  const lagging = [4, 4, 4, 5];
  let seen = 0;
  await webTabLock(locks)(
    () => {
      seen = lagging.shift();
      return seen;
    },
    (newest) => newest + 1,
  );
  expect(seen).toBe(5);
  expect((await locks.query()).held.map(({ name }) => name)).toContain('reelwright.revision.6');
});
