// What `npm start`, `npm test` and the other run scripts do: prepare, then run in this process.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { prepare, root } from "./workspace.mjs";

const [target = "cli", ...args] = process.argv.slice(2);

/** @param {string} program @param {string[]} programArgs */
async function run(program, programArgs) {
  process.argv.splice(1, Number.POSITIVE_INFINITY, program, ...programArgs);
  await import(pathToFileURL(program).href);
}

if (target === "test") {
  prepare();
  await run(join(root, "node_modules/vitest/vitest.mjs"), ["run", ...args]);
} else if (target === "build") {
  prepare();
} else {
  prepare(`@webfetch/${target}`);
  // npm moves to the package root, but the user's paths are relative to where they typed.
  if (process.env.npm_lifecycle_script?.includes("launch.mjs") && process.env.INIT_CWD) {
    process.chdir(process.env.INIT_CWD);
  }
  await run(join(root, "apps", target, "dist/main.js"), args);
}
