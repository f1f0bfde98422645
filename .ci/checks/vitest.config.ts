import { defineConfig } from "vitest/config";
import base from "../../vitest.config.js";

// Checks of the built and packed packages. They need `pnpm build` and the package registry.
export default defineConfig({
  resolve: base.resolve,
  test: {
    ...base.test,
    include: [".ci/checks/*.test.ts"],
    testTimeout: 1_200_000,
    hookTimeout: 1_200_000,
  },
});
