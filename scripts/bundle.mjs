// The `prepare` script. npm can't install one package of a workspace from git, so for
// `npm install git+…` the two programs are bundled into the root's own dist/.
import { join } from "node:path";
import { root } from "./workspace.mjs";

const ENTRIES = {
  cli: "apps/cli/src/main.ts",
  mcp: "apps/mcp/src/main.ts",
  "extract-worker": "packages/fetch-extract/src/extract-worker.ts",
  "model-process": "packages/models/src/model-process.ts",
};

// pnpm runs this after every install in a checkout, where nothing uses the bundle.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  const { build } = await import("tsup");
  await build({
    config: false,
    entry: ENTRIES,
    // Its `paths` lead from the workspace's names to their sources.
    tsconfig: join(root, "tsconfig.json"),
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    // As in the server's own package, its SDK is built in to keep the handshake quick.
    noExternal: [/^@modelcontextprotocol\//],
    esbuildOptions(options) {
      options.alias = { "@modelcontextprotocol/server/_shims": "./apps/mcp/src/sdk-shims.ts" };
    },
    clean: true,
    silent: true,
  });
}
