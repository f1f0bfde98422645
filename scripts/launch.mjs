// What `npm start`, `npm test` and the other run scripts do: prepare, then run in this process.
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildWithTypes, pnpm, prepare, root } from "./workspace.mjs";

const [target = "cli", ...args] = process.argv.slice(2);
const VITEST = "node_modules/vitest/vitest.mjs";
// npm moves to the package root, but the user's paths are relative to where they typed.
const startedByNpm = process.env.npm_lifecycle_script?.includes("launch.mjs");
const userFolder = (startedByNpm && process.env.INIT_CWD) || process.cwd();

/** @param {string} program @param {string[]} programArgs */
async function run(program, programArgs) {
  process.argv.splice(1, Number.POSITIVE_INFINITY, join(root, program), ...programArgs);
  await import(pathToFileURL(join(root, program)).href);
}

if (target === "build") {
  await prepare();
} else if (target === "test") {
  await prepare();
  await run(VITEST, ["run", ...args]);
} else if (target === "checks") {
  await buildWithTypes();
  await run(VITEST, ["run", "--config", ".ci/checks/vitest.config.ts", ...args]);
} else if (target === "pack") {
  await buildWithTypes();
  const destination = resolve(userFolder, args[0] ?? "tarballs");
  const published = ["--filter=./packages/*", "--filter=./apps/*", "--filter=!@webfetch/bench"];
  pnpm([...published, "pack", "--pack-destination", destination]);
} else {
  // The benchmark uses the other programs and the root's tools.
  await prepare(target === "bench" ? undefined : `@webfetch/${target}`);
  process.chdir(userFolder);
  await run(`apps/${target}/dist/main.js`, args);
}
