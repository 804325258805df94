import { defineConfig } from "vitest/config";

export default defineConfig({
  // Two at a time, since the tests start browsers and processes of their own.
  test: { include: ["tests/{cli,browser}/**/*.test.mjs"], testTimeout: 60_000, hookTimeout: 60_000, maxWorkers: 2 },
});
