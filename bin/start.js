import { existsSync } from "node:fs";

/**
 * Starts a program of an install from git, which has none if npm was told to run no scripts.
 * @param {string} name
 */
export async function start(name) {
  const program = new URL(`../dist/${name}.js`, import.meta.url);
  if (existsSync(program)) return import(program.href);
  console.error(
    "webfetch was installed from git with scripts off, so it was not built. Build it with " +
      "`npm pack --allow-git=all --ignore-scripts=false GIT_URL`, then install that tarball, which needs no scripts.",
  );
  process.exitCode = 1;
}
