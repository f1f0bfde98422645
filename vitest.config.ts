import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const fromRoot = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  resolve: {
    // Tests import sources; only those that start a process or a worker use the build.
    alias: [
      { find: "#test-support", replacement: fromRoot("scripts/test-support/index.ts") },
      { find: /^webfetch$/, replacement: fromRoot("packages/webfetch/src/index.ts") },
      { find: /^webfetch\/(.+)$/, replacement: fromRoot("packages/webfetch/src/$1.ts") },
      { find: /^@webfetch\/([\w-]+)\/(.+)$/, replacement: fromRoot("packages/$1/src/$2.ts") },
      { find: /^@webfetch\/mcp$/, replacement: fromRoot("apps/mcp/src/index.ts") },
      { find: /^@webfetch\/([\w-]+)$/, replacement: fromRoot("packages/$1/src/index.ts") },
    ],
  },
  test: {
    include: ["{packages,apps}/*/{src,test}/**/*.test.ts", "scripts/**/*.test.ts"],
    setupFiles: ["scripts/test-support/setup.ts"],
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
