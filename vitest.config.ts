import { defineConfig } from 'vitest/config';

/** Suites that need a browser, a server program, the fuzzer or the benchmark. */
const FULL = 'tests/**/*.full.test.ts';

// The mode `full` runs those suites, and `fuzz` is the long run of tests/fuzz.
export default defineConfig(({ mode }) => ({
  // Vite would pick graphql's ES modules, while mercurius loads its CommonJS ones, and the two cannot be mixed.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: {
    ...(mode === 'test' ? { include: ['tests/**/*.test.ts'], exclude: [FULL] } : { include: [FULL] }),
    globalSetup: 'tests/support/global-setup.ts',
    // Files share their worker, so the code and the facts are loaded once in each.
    isolate: false,
    maxWorkers: 2,
    testTimeout: mode === 'fuzz' ? 1_800_000 : 60_000,
    hookTimeout: 120_000,
  },
}));
