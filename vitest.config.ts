import { defineConfig } from 'vitest/config';

// The mode `fuzz` is the long run of tests/fuzz.
export default defineConfig(({ mode }) => ({
  // Vite would pick graphql's ES modules, while mercurius loads its CommonJS ones, and the two cannot be mixed.
  resolve: { alias: [{ find: /^graphql$/, replacement: 'graphql/index.js' }] },
  test: { include: ['tests/**/*.test.ts'], testTimeout: mode === 'fuzz' ? 1_800_000 : 60_000, hookTimeout: 120_000 },
}));
