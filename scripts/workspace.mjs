// Installs and builds the parts of the workspace that a command needs and lacks.
// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { runQuietly } from "./run-quietly.mjs";

export const root = fileURLToPath(new URL("..", import.meta.url));
const stamps = join(root, "node_modules", ".webfetch");

/** @typedef {{ name: string, folder: string, needs: string[] }} Member */

/** @type {Member} */
export const rootMember = { name: "root", folder: root, needs: [] };

/** @param {string} folder */
export const manifestOf = (folder) =>
  JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));

/**
 * A package and those it depends on, or every package.
 * @param {string | undefined} name
 * @returns {Member[]}
 */
export function membersFor(name) {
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

/** @param {string} step @returns {never} */
function fail(step) {
  console.error(`webfetch: ${step} failed. The output above has the cause.`);
  process.exit(1);
}

/**
 * Runs the pinned pnpm. Only if it fails is its output shown, and then this process exits.
 * @param {string[]} args
 */
export function pnpm(args) {
  const pinned = manifestOf(root).packageManager;
  const env = {
    ...process.env,
    TURBO_TELEMETRY_DISABLED: "1",
    TURBO_NO_UPDATE_NOTIFIER: "1",
    // Overrides the silence of .npmrc, which would hide a failure's cause.
    npm_config_loglevel: "warn",
  };
  const options = { cwd: root, env };
  const { ok, output } =
    `pnpm@${runQuietly("pnpm", ["--version"], options).output}` === pinned
      ? runQuietly("pnpm", args, options)
      : runQuietly("npx", ["--yes", pinned, ...args], options);
  if (ok) return;
  console.error(output);
  fail(`\`pnpm ${args.join(" ")}\``);
}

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
 * Does `act` for the members that lack the step's output, or whose inputs changed since its last run.
 * @param {Member[]} members
 * @param {{ output: string, inputs: (folder: string) => string[], act: (folders: string[]) => unknown }} step
 */
export async function refresh(members, { output, inputs, act }) {
  const stale = members
    .map(({ name, folder }) => ({
      folder,
      stamp: join(stamps, `${name.replace("/", "-")}.${output}`),
      current: fingerprint(inputs(folder)),
      present: existsSync(join(folder, output)),
    }))
    .filter(({ stamp, current, present }) => {
      return !present || !existsSync(stamp) || readFileSync(stamp, "utf8") !== current;
    });
  if (stale.length === 0) return;
  await act(stale.map(({ folder }) => folder));
  mkdirSync(stamps, { recursive: true });
  for (const { stamp, current } of stale) writeFileSync(stamp, current);
}

/** What a package's build depends on. @param {string} folder */
export const sourcesOf = (folder) => [
  join(folder, "src"),
  join(folder, "package.json"),
  join(folder, "tsup.config.ts"),
  join(root, "tsup.config.ts"),
  join(root, "pnpm-lock.yaml"),
  // The benchmark bundles their internals.
  ...(folder === join(root, "apps", "bench")
    ? ["rank", "fetch-extract", "flow"].map((name) => join(root, "packages", name, "src"))
    : []),
];

/** @param {string} [name] The package to make runnable; all of them, and the root's tools, if absent. */
export async function prepare(name) {
  const members = membersFor(name);
  await refresh(name ? members : [...members, rootMember], {
    output: "node_modules",
    inputs: () => [join(root, "pnpm-lock.yaml")],
    act: () => {
      console.error("webfetch: installing dependencies");
      const only = name ? [`--filter=${name}...`, "--filter=@webfetch/build"] : [];
      // Running a program needs no development tools, but those that are there already stay.
      if (name && !existsSync(join(root, "node_modules", "vitest"))) only.push("--prod");
      const unattended = [
        "--loglevel=info",
        "--reporter=append-only",
        "--config.confirmModulesPurge=false",
      ];
      pnpm(["install", "--frozen-lockfile", ...unattended, ...only]);
    },
  });
  await refresh(members, {
    output: "dist",
    inputs: sourcesOf,
    act: (folders) => {
      console.error("webfetch: building");
      const args = [join(root, "scripts", "build", "build-js.mjs"), ...folders];
      if (spawnSync(process.execPath, args, { stdio: ["ignore", 2, 2] }).status !== 0) {
        fail("the build");
      }
    },
  });
}

/** Everything, with the type declarations that running a program does without. */
export async function buildWithTypes() {
  await prepare();
  console.error("webfetch: building with types");
  pnpm(["exec", "turbo", "run", "build", "--output-logs=errors-only", "--concurrency=100%"]);
}
