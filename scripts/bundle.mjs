// The `prepare` script. npm can't install one package of a workspace from git, so for
// `npm install git+…` the library and the two programs are bundled into the root's own dist/.
import { basename, join, relative } from "node:path";
import { manifestOf, membersFor, refresh, root, rootMember, sourcesOf } from "./workspace.mjs";

const members = membersFor("@webfetch/cli");

/**
 * The entries behind a field of a manifest: each `./dist/NAME.js` is built from `src/NAME.ts`.
 * @param {string} folder
 * @param {"exports" | "imports"} field
 */
function entriesOf(folder, field) {
  const outputs = JSON.stringify(manifestOf(folder)[field] ?? "").match(/dist\/[\w-]+\.js/g) ?? [];
  const source = relative(root, folder).replaceAll("\\", "/");
  return Object.fromEntries(
    outputs
      .map((output) => basename(output, ".js"))
      .map((name) => [name, `${source}/src/${name}.ts`]),
  );
}

async function bundle() {
  const { build } = await import("tsup");
  const library = entriesOf(join(root, "packages", "webfetch"), "exports");
  const workers = members.map(({ folder }) => entriesOf(folder, "imports"));
  await build({
    config: false,
    entry: Object.assign(
      { cli: "apps/cli/src/main.ts", mcp: "apps/mcp/src/main.ts" },
      library,
      ...workers,
    ),
    // Its `paths` lead from the workspace's names to their sources.
    tsconfig: join(root, "tsconfig.json"),
    format: "esm",
    target: "node20",
    removeNodeProtocol: false,
    // Checking would need each package's own development dependencies, which npm doesn't install.
    dts: {
      entry: library,
      compilerOptions: { noCheck: true, incremental: false, ignoreDeprecations: "6.0" },
    },
    external: members.flatMap(({ folder }) =>
      Object.keys(manifestOf(folder).peerDependencies ?? {}),
    ),
    // As in the server's own package, its SDK is built in to keep the handshake quick.
    noExternal: [/^@modelcontextprotocol\//],
    esbuildOptions(options) {
      options.alias = { "@modelcontextprotocol/server/_shims": "./apps/mcp/src/sdk-shims.ts" };
    },
    clean: true,
    silent: true,
  });
}

// pnpm runs this after every install in a checkout, where nothing uses the bundle.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm runs it twice for one install from git.
  await refresh([rootMember], {
    output: "dist",
    inputs: () => [...members.flatMap(({ folder }) => sourcesOf(folder)), import.meta.filename],
    act: bundle,
  });
}
