import { defineConfig } from 'vitest/config';

/** The server's tests again, on a PostgreSQL cluster that `setup` starts. */
export default defineConfig({
  test: {
    include: ['tests/server/**/*.test.ts'],
    setupFiles: 'tests/setup.ts',
    globalSetup: 'tests/server/postgresSetup.ts',
    testTimeout: 60_000,
    restoreMocks: true,
    unstubEnvs: true,
    isolate: false,
    maxWorkers: '100%',
  },
});
