import { basename, delimiter, isAbsolute, resolve } from "node:path";
import { builtInName, chooseProviders } from "../providers/load-providers.js";
import { type Kind, path, text, unquoted } from "../settings/kinds.js";
import { loadEnvironment, readConfig } from "../settings/load-environment.js";
import { type Environment, resolveSettings } from "../settings/resolve.js";
import { SETTINGS } from "../settings/table.js";
import {
  kindOf,
  PROXY_VARIABLE,
  SECRET_VARIABLE,
  secretsInVariable,
  stringsIn,
} from "../settings/variables.js";

export interface ExportedVariable {
  name: string;
  /** Absent for a secret. */
  value?: string;
  /** It should come from the starting program's own environment, which may lack an `optional` one. */
  byName?: "required" | "optional";
}

export interface ExportedSetup {
  /** All but those of the config file, which the other process is to read itself. */
  variables: ExportedVariable[];
  /** The folder to run in, if its `.env` holds secrets or the config file has relative paths. */
  cwd?: string;
  /** For the user to read. */
  notes: string[];
}

/** Read outside the settings table, but part of a setup. */
const OTHER_VARIABLES = new Map<string, Kind<string>>([
  ["WEBFETCH_MCP_TOOLS", text],
  ["NODE_EXTRA_CA_CERTS", path],
  ["XDG_CACHE_HOME", text],
]);
const OF_OTHER_PROGRAMS = ["WEBFETCH_HTTP_TOKEN", "WEBFETCH_AGENT_SEARCH"];
const RELATIVE_PATH = /^\.\.?([/\\]|$)/;
const PROVIDERS = SETTINGS.providers.variable;

/** The same setting, spelled so that it means the same in any folder. */
function withAbsolutePaths(kind: Kind<unknown>, value: string): string {
  const items = stringsIn(kind.read(value));
  if (items.some((item) => RELATIVE_PATH.test(item))) {
    return items.map((item) => (RELATIVE_PATH.test(item) ? resolve(item) : item)).join(",");
  }
  // Kinds that read paths resolve them, so what they changed into absolute paths was not one.
  const wasResolved =
    items.length > 0 &&
    items.every(isAbsolute) &&
    items.some((item) => !value.split(/\s*,\s*/).includes(item));
  return wasResolved ? items.join(delimiter) : value;
}

/** `KAGI_API_KEY` is taken to belong to `./kagi.mjs`, or to `webfetch-provider-kagi`. */
function isOfPlugin(name: string, plugins: string[]): boolean {
  const [prefix = ""] = name.toLowerCase().split("_");
  const words = plugins.flatMap((plugin) =>
    basename(plugin)
      .toLowerCase()
      .split(/[\W_]+/),
  );
  return SECRET_VARIABLE.test(name) && words.includes(prefix);
}

function exportVariable(
  name: string,
  value: string,
  plugins: string[],
): ExportedVariable | undefined {
  const kind = kindOf(name) ?? OTHER_VARIABLES.get(name);
  const isProxy = PROXY_VARIABLE.test(name);
  const isOurs = name.startsWith("WEBFETCH_") && !OF_OTHER_PROGRAMS.includes(name);
  if (!kind && !isProxy && !isOurs && !isOfPlugin(name, plugins)) return undefined;
  const isSecret = secretsInVariable(name, value).length > 0;
  if (isProxy && !isSecret) return { name, value, byName: "optional" };
  // A variable of no known kind is a plugin's, and may hold anything.
  if (kind && !isSecret) return { name, value: withAbsolutePaths(kind, value) };
  return { name, byName: isFromDotenv(name) ? "optional" : "required" };
}

const isFromDotenv = (name: string): boolean => !process.env[name]?.trim();

function providersFor(env: Environment, dirs: string[] | undefined): string[] {
  return chooseProviders(resolveSettings({ env, dirs })).filter((each) => typeof each === "string");
}

/**
 * The settings that this process runs with, for one that starts in another folder and environment.
 * It holds no secret. Throws `invalid_setting`.
 */
export async function exportSetup({
  config,
  dirs,
}: {
  config?: string;
  dirs?: string[];
} = {}): Promise<ExportedSetup> {
  const { env, notes } = await loadEnvironment({ config });
  const inConfig = config === undefined ? {} : await readConfig(config);
  const providers = providersFor(env, dirs);
  const plugins = providers.filter((name) => !builtInName(name));
  const variables = Object.keys(env)
    .sort()
    .flatMap((name) => {
      const value = unquoted(env[name] ?? "");
      return (value && !(name in inConfig) && exportVariable(name, value, plugins)) || [];
    });

  // If a secret fails to arrive, the search must fail, and not go to an engine that was not chosen.
  const secrets = variables.filter(({ value }) => value === undefined).map(({ name }) => name);
  const withoutSecrets = { ...env, ...Object.fromEntries(secrets.map((name) => [name, ""])) };
  if (providersFor(withoutSecrets, dirs).some((name) => !providers.includes(name))) {
    variables.push({ name: PROVIDERS, value: providers.join(",") });
  }

  const inDotenv = secrets.filter(isFromDotenv);
  if (inDotenv.length > 0)
    notes.push(`The server will read ${inDotenv.join(", ")} from ${resolve(".env")}.`);
  if (plugins.length > 0)
    notes.push("If a plugin reads variables that are not listed here, add them.");
  const hasRelativePaths = Object.entries(inConfig).some(([name, value]) => {
    const kind = kindOf(name);
    return kind && withAbsolutePaths(kind, value) !== value;
  });
  const needsFolder = inDotenv.length > 0 || hasRelativePaths;
  return { variables, cwd: needsFolder ? process.cwd() : undefined, notes };
}
