import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Options } from "tsup";
import shared from "../../tsup.config.js";

type Plugin = NonNullable<Options["esbuildPlugins"]>[number];

function licenceOf(folder: string): string {
  const name = folder.split("node_modules/").at(-1);
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8"));
  return [`## ${name}`, ...texts].join("\n\n");
}

/** Code that is copied into the program takes its licence along. */
const licences: Plugin = {
  name: "licences",
  setup(build) {
    build.onEnd(({ metafile }) => {
      const folders = Object.keys(metafile?.inputs ?? {}).flatMap(
        (path) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(path) ?? [],
      );
      const text = [...new Set(folders)].sort().map(licenceOf).join("\n");
      mkdirSync("dist", { recursive: true });
      writeFileSync("dist/THIRD-PARTY-NOTICES.md", `# Bundled into webfetch-mcp\n\n${text}`);
    });
  },
};

// The two builds below run at once, so neither may clean up for itself.
for (const file of existsSync("dist") ? readdirSync("dist") : []) {
  if (file.endsWith(".js")) rmSync(join("dist", file));
}

export default [
  // The library uses the installed MCP SDK, whose classes its users pass around.
  { ...shared, entry: ["src/index.ts"], clean: false },
  // The program has the SDK built in: loading its hundred files one by one doubles the handshake.
  {
    ...shared,
    entry: ["src/main.ts"],
    clean: false,
    dts: false,
    noExternal: [/^@modelcontextprotocol\//],
    esbuildPlugins: [licences],
    esbuildOptions(options) {
      options.alias = { "@modelcontextprotocol/server/_shims": "./src/sdk-shims.ts" };
    },
  },
] satisfies Options[];
