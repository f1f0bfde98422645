import { readFileSync } from "node:fs";

const root = JSON.parse(readFileSync("package.json", "utf8"));

const entry = [
  "src/{index,main,admin,forest,page,text,testing,*-job,*-worker,*-process,sdk-shims}.ts",
  "{src,test}/**/*.test.ts",
  "{examples,scripts,test}/*.mjs",
];

// Undeclared imports are left to .ci/checks, because tests may import any package of ours.
export default {
  include: ["files", "dependencies", "exports", "types"],
  ignoreExportsUsedInFile: true,
  ignore: [".ci/released/**", "docs/examples/**"],
  workspaces: {
    ".": {
      entry: [
        "bin/*.js",
        "scripts/*.{mjs,test.ts}",
        "scripts/convert-reranker/main.ts",
        ".ci/checks/*.ts",
        "scripts/test-support/{index,setup}.ts",
      ],
      // They are there for the bundle that an install from git builds.
      ignoreDependencies: Object.keys(root.dependencies),
    },
    "scripts/build": { entry: ["*.mjs"] },
    "{packages,apps}/*": { entry },
    // An optional peer, which the code does without.
    "packages/cache": { entry, ignoreDependencies: ["better-sqlite3"] },
    // These two are found with createRequire, which the check can't follow.
    "apps/cli": { entry, ignoreDependencies: ["@webfetch/mcp"] },
    "packages/fetch-extract": { entry, ignoreDependencies: ["robots-parser"] },
  },
};
