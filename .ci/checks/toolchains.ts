import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { repoPath, writeFiles } from "#test-support";
import { run } from "./workspace.js";

/** Nothing is left of the npm that started the checks, and every install shares one download cache. */
const npmEnv = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^npm_(?!config_(registry|cache|userconfig))/.test(name),
    ),
  ),
  npm_config_prefer_offline: "true",
  npm_config_audit: "false",
  npm_config_fund: "false",
};

export const runWith = ({ PATH }, program, args, cwd) =>
  run(program, args, { cwd, env: { ...npmEnv, PATH } });

/** Returns a PATH that starts with these versions of Node and npm. */
async function installToolchain(node, npm) {
  const folder = repoPath(".cache/toolchains", `node-${node}-npm-${npm}`);
  const bin = join(folder, "bin");
  if (!existsSync(bin)) {
    // This is the package that the install script of `node` would fetch.
    const binary = `node-${process.platform}-${process.arch}`;
    const dependencies = { [binary]: node, npm };
    writeFiles(folder, { "package.json": JSON.stringify({ dependencies }) });
    await runWith(process.env, "npm", ["install", "--ignore-scripts", "--no-bin-links"], folder);
    mkdirSync(bin);
    symlinkSync(join("../node_modules", binary, "bin/node"), join(bin, "node"));
    symlinkSync("../node_modules/npm/bin/npm-cli.js", join(bin, "npm"));
  }
  const tools = { PATH: `${bin}:${process.env.PATH}` };
  expect(await runWith(tools, "node", ["--version"], folder)).toBe(`v${node}\n`);
  expect(await runWith(tools, "npm", ["--version"], folder)).toBe(`${npm}\n`);
  return tools;
}

export const [node20, node22, node24] = await Promise.all([
  installToolchain("20.20.2", "11.19.1"),
  installToolchain("22.22.3", "11.19.1"),
  // One of those that a compiled better-sqlite3 12 aborts.
  installToolchain("24.21.0", "12.2.3"),
]);
