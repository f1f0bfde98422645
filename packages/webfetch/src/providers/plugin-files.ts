import { existsSync, readFileSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

const PACKAGE_NAME = /^(@[\w-][\w.-]*\/)?[\w-][\w.-]*$/;
const CONDITIONS = [".", "node", "import", "default", "require"];

export function isPath(specifier: string): boolean {
  return /^(\.\.?|~)([/\\]|$)|^file:\/\//.test(specifier) || isAbsolute(specifier);
}

export function pluginFolder(home: string): string {
  return join(home, "plugins");
}

/** The `node_modules` folders that webfetch itself, and the program using it, are installed in. */
function ownModuleFolders(): string[] {
  return createRequire(import.meta.url).resolve.paths("plugin") ?? [];
}

/** Where a plugin lies, if it exists. A package name is never looked up from the current folder. */
export function findPlugin(specifier: string, home: string | undefined): string | undefined {
  if (isPath(specifier)) {
    const path = specifier.startsWith("file:") ? fileURLToPath(specifier) : specifier;
    return [resolve(path.replace(/^~/, homedir()))].find(existsSync);
  }
  if (!PACKAGE_NAME.test(specifier)) return undefined;
  const installed = home ? [join(pluginFolder(home), "node_modules")] : [];
  return [...installed, ...ownModuleFolders()]
    .map((folder) => join(folder, specifier))
    .find((folder) => existsSync(join(folder, "package.json")));
}

function exportedFile(target: unknown): string | undefined {
  if (typeof target === "string") return target;
  if (typeof target !== "object" || target === null) return undefined;
  const chosen = Object.entries(target).filter(([condition]) => CONDITIONS.includes(condition));
  return chosen.map(([, nested]) => exportedFile(nested)).find(Boolean);
}

/** The module to import for a file or a package's folder. Node 20 can't resolve a folder for `import`. */
export function entryFile(path: string): string {
  if (!statSync(path).isDirectory()) return path;
  const manifest = join(path, "package.json");
  const { exports } = existsSync(manifest)
    ? JSON.parse(readFileSync(manifest, "utf8"))
    : { exports: undefined };
  const exported = exportedFile(exports);
  if (exported) return join(path, exported);
  return [join(path, "index.mjs")].find(existsSync) ?? createRequire(manifest).resolve(path);
}
