import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  // A plug-in under test must reach the same registry as the tests, which import the source.
  resolve: {
    alias: {
      'reelwright/mechanic/client': fileURLToPath(new URL('src/mechanic/client.ts', import.meta.url)),
      'reelwright/mechanic': fileURLToPath(new URL('src/mechanic/index.ts', import.meta.url)),
    },
  },
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/postgres-setup.ts',
    setupFiles: ['src/mechanics/index.ts', 'tests/support/client-setup.ts'],
    // The default leaves one core idle, which on a small machine is half of them.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 60_000,
  },
});
