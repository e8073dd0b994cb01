import { defineConfig } from "vitest/config";

// The limits only end a test that hangs; no test measures time.
const limits = { testTimeout: 300_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    // One more than two cores, since some tests wait on a device's own timeouts.
    maxWorkers: 3,
    globalSetup: "test/build-first.js",
    projects: [
      {
        test: {
          ...limits,
          name: "unit",
          // The core has no state of its own, so each worker loads it once.
          isolate: false,

          include: ["test/**/*.test.js"],
          exclude: ["test/{system,proof}/**"],
        },
      },
      {
        test: {
          testTimeout: 3_600_000,
          hookTimeout: 3_600_000,
          name: "proof",
          // Some proofs start the program under an emulator.
          env: { RIG_PATIENCE_MS: "240000" },
          include: ["test/proof/**/*.test.js"],
        },
      },
      { test: { ...limits, name: "system", include: ["test/system/**/*.test.js"] } },
    ],
  },
});
