import { readFileSync } from "node:fs";
import type { Options } from "tsup";

// Each package runs this from its own folder. Its manifest names the entries:
// every `./dist/NAME.js` under `exports`, `imports` or `bin` is built from `src/NAME.ts`.
const manifest = JSON.parse(readFileSync("package.json", "utf8"));

function sourcesOf(field: unknown): string[] {
  const outputs = JSON.stringify(field ?? "").matchAll(/\.\/dist\/([\w-]+)\.js/g);
  return [...outputs].map(([, name]) => `src/${name}.ts`);
}

const exported = sourcesOf(manifest.exports);

export default {
  entry: [...exported, ...sourcesOf(manifest.imports), ...sourcesOf(manifest.bin)],
  format: "esm",
  target: "node20",
  tsconfig: "../../tsconfig.base.json",
  removeNodeProtocol: false,
  // A build without types must not remove those of an earlier full build.
  clean: ["!**/*.d.ts"],
  dts: exported.length > 0 && { entry: exported, compilerOptions: { ignoreDeprecations: "6.0" } },
} satisfies Options;
