// Installs and builds the parts of the workspace that a command needs and lacks.
// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("..", import.meta.url));
const stamps = join(root, "node_modules", ".webfetch");

/** @typedef {{ name: string, folder: string, needs: string[] }} Member */

/** @param {string} folder */
const manifestOf = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/**
 * A package and those it depends on, or every package.
 * @param {string | undefined} name
 * @returns {Member[]}
 */
function membersFor(name) {
  const all = ["packages", "apps"]
    .flatMap((group) => readdirSync(join(root, group)).map((entry) => join(root, group, entry)))
    .filter((folder) => existsSync(join(folder, "package.json")))
    .map((folder) => {
      const manifest = manifestOf(folder);
      return { name: manifest.name, folder, needs: Object.keys(manifest.dependencies ?? {}) };
    });
  if (!name) return all;
  const wanted = new Set([name]);
  for (const next of wanted) {
    for (const need of all.find((member) => member.name === next)?.needs ?? []) wanted.add(need);
  }
  return all.filter((member) => wanted.has(member.name));
}

/**
 * Runs the pinned pnpm with all its output on stderr, and exits if it fails.
 * @param {string[]} args
 */
export function pnpm(args) {
  const pinned = manifestOf(root).packageManager;
  const env = {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    npm_config_loglevel: "warn",
  };
  const options = { cwd: root, env, shell: process.platform === "win32" };
  const found = spawnSync("pnpm", ["--version"], { ...options, encoding: "utf8" }).stdout?.trim();
  const [command, ...prefix] = `pnpm@${found}` === pinned ? ["pnpm"] : ["npx", "--yes", pinned];
  const { status } = spawnSync(command, [...prefix, ...args], {
    ...options,
    stdio: ["ignore", 2, 2],
  });
  if (status === 0) return;
  console.error(`webfetch: \`pnpm ${args.join(" ")}\` failed. Its output above has the cause.`);
  process.exit(1);
}

/** @param {string[]} args */
const turbo = (...args) =>
  pnpm(["exec", "turbo", "run", ...args, "--output-logs=errors-only", "--concurrency=100%"]);

/** @param {string[]} paths Files or folders, whose sizes and times make the fingerprint. */
function fingerprint(paths) {
  const hash = createHash("sha1");
  /** @param {string} path */
  const add = (path) => {
    const stat = statSync(path, { throwIfNoEntry: false });
    if (stat?.isDirectory()) for (const entry of readdirSync(path)) add(join(path, entry));
    else if (!path.endsWith(".test.ts")) hash.update(`${path} ${stat?.size} ${stat?.mtimeMs}\n`);
  };
  for (const path of paths) add(path);
  return hash.digest("hex");
}

/**
 * Does `act` if any member lacks the step's output or has inputs that changed since its last run.
 * @param {Member[]} members
 * @param {{ output: string, inputs: (folder: string) => string[], act: () => void }} step
 */
function refresh(members, { output, inputs, act }) {
  const stale = members
    .map(({ name, folder }) => ({
      stamp: join(stamps, `${name.replace("/", "-")}.${output}`),
      current: fingerprint(inputs(folder)),
      present: existsSync(join(folder, output)),
    }))
    .filter(({ stamp, current, present }) => {
      return !present || !existsSync(stamp) || readFileSync(stamp, "utf8") !== current;
    });
  if (stale.length === 0) return;
  act();
  mkdirSync(stamps, { recursive: true });
  for (const { stamp, current } of stale) writeFileSync(stamp, current);
}

/** @param {string} [name] The package to make runnable; all of them if absent. */
export function prepare(name) {
  const members = membersFor(name);
  const only = name ? ["--filter", `${name}...`] : [];
  refresh(members, {
    output: "node_modules",
    inputs: () => [join(root, "pnpm-lock.yaml")],
    act: () => {
      console.error("webfetch: installing dependencies (minutes, if SQLite has to be compiled)");
      const withRoot = name ? [...only, "--filter", "{.}"] : [];
      const quietly = [
        "--loglevel=info",
        "--reporter=append-only",
        "--config.confirmModulesPurge=false",
      ];
      pnpm(["install", "--frozen-lockfile", ...quietly, ...withRoot]);
    },
  });
  refresh(members, {
    output: "dist",
    inputs: (folder) => [
      join(folder, "src"),
      join(folder, "package.json"),
      join(root, "tsup.config.ts"),
    ],
    act: () => {
      console.error("webfetch: building");
      turbo("build:js", ...only);
    },
  });
}

/** Everything, with the type declarations that running a program does without. */
export function buildWithTypes() {
  prepare();
  turbo("build");
}
