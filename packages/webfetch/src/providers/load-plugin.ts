import { basename } from "node:path";
import { pathToFileURL } from "node:url";
import {
  defineProvider,
  isWebfetchError,
  type ProviderDefinition,
  type SearchProvider,
  WebfetchError,
  withDeadline,
} from "@webfetch/core";
import { SECRET_VARIABLE } from "../settings/variables.js";
import { entryFile, findPlugin, isPath, pluginFolder } from "./plugin-files.js";

export interface PluginSettings {
  /** The variables a plugin reads its own settings from. */
  env?: Record<string, string | undefined>;
  /** The data folder, whose `plugins` folder is searched for packages. */
  home?: string;
}

const LOADING = { ms: 5000, what: "Loading it" };
/** Shorter values of such variables are switches, not keys. */
const SHORTEST_KEY = 8;
const NICKNAMES = new Map([
  ["ddg", "duckduckgo"],
  ["google", "serper"],
]);

/** The share of their letter pairs that two names have in common. */
function likeness(a: string, b: string): number {
  const pairs = (name: string): string[] =>
    [...`^${name}`].map((letter, at) => letter + (name[at] ?? "$"));
  const others = pairs(b);
  return (2 * pairs(a).filter((pair) => others.includes(pair)).length) / (a.length + b.length + 2);
}

export function notFound(
  specifier: string,
  builtIn: readonly string[],
  home: string | undefined,
): WebfetchError {
  if (isPath(specifier)) {
    return new WebfetchError("invalid_setting", `There is no provider plugin at ${specifier}.`, {
      hint: "Check WEBFETCH_PROVIDERS. An absolute path works from any folder.",
    });
  }
  const typed = specifier.toLowerCase();
  const alike = builtIn.filter((name) => likeness(typed, name) >= 0.45);
  const [closest] = alike.sort((a, b) => likeness(typed, b) - likeness(typed, a));
  const meant = NICKNAMES.get(typed) ?? closest;
  const place = home ? `with npm install --prefix "${pluginFolder(home)}"` : "beside webfetch";
  const otherwise = `For a plugin, give its path (as in ./plugin.mjs) or install it ${place}.`;
  return new WebfetchError(
    "invalid_setting",
    `Unknown search provider ${JSON.stringify(specifier)}.`,
    {
      hint: `${meant ? `Did you mean ${meant}? ` : ""}Built in: ${builtIn.join(", ")}.${meant ? "" : ` ${otherwise}`}`,
    },
  );
}

async function importProvider(path: string, { env = {} }: PluginSettings): Promise<SearchProvider> {
  const module = await import(pathToFileURL(entryFile(path)).href);
  // Compiled CommonJS has its default export one level down.
  const exported: unknown = module.default?.default ?? module.default;
  if (!exported) throw new Error("it has no default export");
  const definition = typeof exported === "function" ? await exported({ env }) : exported;
  return defineProvider(definition as ProviderDefinition);
}

/** A plugin that can't start costs only its own hits: it stands in the list, and fails each search. */
function broken(specifier: string, thrown: unknown): SearchProvider {
  const name =
    basename(specifier)
      .replace(/[^\w.-]|^\W+/g, "")
      .slice(0, 60) || "plugin";
  const reason = thrown instanceof Error ? thrown.message.replace(/\.$/, "") : "it threw";
  const error = new WebfetchError("invalid_setting", `${name} could not be loaded: ${reason}.`, {
    hint: isWebfetchError(thrown)
      ? thrown.hint
      : "A plugin's default export is a provider, or a function that returns one.",
  });
  return { name, search: () => Promise.reject(error) };
}

/** Loads a provider by package name or path. Throws only if there is no such package or file. */
export async function loadPlugin(
  specifier: string,
  settings: PluginSettings,
  builtIn: readonly string[],
): Promise<SearchProvider> {
  const path = findPlugin(specifier, settings.home);
  if (!path) throw notFound(specifier, builtIn, settings.home);
  const provider = await withDeadline({}, LOADING, () =>
    importProvider(path, settings).catch((thrown) => broken(specifier, thrown)),
  ).catch((thrown) => broken(specifier, thrown));
  // A plugin may read any variable, and may not have declared the key it took.
  const secrets = Object.entries(settings.env ?? {}).flatMap(([name, value = ""]) =>
    SECRET_VARIABLE.test(name) && value.trim().length >= SHORTEST_KEY ? value.trim() : [],
  );
  return defineProvider({ ...provider, account: provider.account ?? "", secrets });
}

/** The installed plugin that has the name of a built-in provider, if there is one. */
export async function loadNamesake(
  name: string,
  settings: PluginSettings,
): Promise<SearchProvider | undefined> {
  const path = findPlugin(name, settings.home);
  if (!path) return undefined;
  const isInPluginFolder = settings.home && path.startsWith(pluginFolder(settings.home));
  // Beside webfetch, a package called `parallel` is more likely some program's own dependency.
  const isPlugin =
    isInPluginFolder ||
    (await withDeadline({}, LOADING, () => importProvider(path, settings)).catch(() => false));
  return isPlugin ? loadPlugin(name, settings, []) : undefined;
}
