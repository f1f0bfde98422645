// Usage: build-js.mjs FOLDER... Builds those packages without their types, all in this process:
// starting tsup once for each takes several times longer than the builds do.
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "tsup";

const shared = fileURLToPath(new URL("../../tsup.config.ts", import.meta.url));

for (const folder of process.argv.slice(2)) {
  process.chdir(folder);
  await build({
    config: existsSync("tsup.config.ts") ? "tsup.config.ts" : shared,
    dts: false,
    silent: true,
    plugins: [
      {
        // esbuild would stay in the folder that it was loaded in.
        name: "working-folder",
        esbuildOptions(options) {
          options.absWorkingDir = folder;
        },
      },
    ],
  });
}
