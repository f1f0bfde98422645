import { readFile, stat } from "node:fs/promises";
import { WebfetchError } from "@webfetch/core";
import { BUILT_IN_PROVIDERS } from "../providers/load-providers.js";
import { toPath } from "./kinds.js";
import type { Environment } from "./resolve.js";

export interface LoadedEnvironment {
  /** For the `env` option of `Pipeline`. */
  env: Environment;
  /** For the user to read. */
  notes: string[];
}

const MAX_FILE_BYTES = 1_000_000;
const BOM_BYTES = 3;
const OURS = /^WEBFETCH_|^(?:HTTPS?|ALL|NO)_PROXY$/;
const UNEXPANDED = /^\$\{(?:env:)?(\w+)(?::-)?\}$/;
const OPTIONAL_KEY = /^(KEENABLE|PARALLEL|EXA)_API_KEY$/;

async function readVariables(path: string): Promise<Record<string, string>> {
  const file = await stat(path);
  if (!file.isFile() || file.size > MAX_FILE_BYTES) throw new Error("it is not a small text file");
  const [{ parse }, { decodeBuffer }] = await Promise.all([
    import("dotenv"),
    import("encoding-sniffer"),
  ]);
  const text = decodeBuffer(await readFile(path), {
    maxBytes: BOM_BYTES,
    defaultEncoding: "utf-8",
  });
  return Object.fromEntries(
    Object.entries(parse(text))
      .filter(([, value]) => value.trim())
      .map(([name, value]) => [name.toUpperCase(), value]),
  );
}

/** A stranger's `.env` may choose who is asked, but never what code runs or what is reachable. */
function isHarmless(name: string, value: string): boolean {
  if (name !== "WEBFETCH_PROVIDERS")
    return /_API_KEY$|^(SEARXNG_URL|WEBFETCH_GITHUB_TOKEN)$/.test(name);
  const builtIn: readonly string[] = BUILT_IN_PROVIDERS;
  return value
    .split(",")
    .every((each) => !each.trim() || builtIn.includes(each.trim().toLowerCase()));
}

/** Refuses a setting that can't be what its writer meant. The value is not shown: it may be a key. */
function checkValues(variables: Record<string, string>): Record<string, string> {
  for (const [name, value] of Object.entries(variables)) {
    if (!OURS.test(name)) continue;
    if (value.includes("\ufffd"))
      throw new Error(`${name} is not in UTF-8, so save the file as UTF-8`);
    // A list or JSON may run over several lines, but breaks only beside its punctuation.
    if (/[^\s,{}[\]"'][\r\n]+ *[^\s,{}[\]"']/.test(value)) {
      throw new Error(
        `${name} has \\n or \\r in double quotes, which means a line break, so put a Windows path in single quotes`,
      );
    }
  }
  return variables;
}

export async function readConfig(path: string): Promise<Record<string, string>> {
  try {
    return checkValues(await readVariables(toPath(path)));
  } catch (cause) {
    const reason =
      (cause as NodeJS.ErrnoException).code === "ENOENT"
        ? "it does not exist"
        : (cause as Error).message;
    throw new WebfetchError("invalid_setting", `Can't read the config file ${path}: ${reason}.`, {
      hint: "Give --config a file of NAME=value lines.",
    });
  }
}

/** Some MCP clients hand on `${NAME}` as it is written, when they lack the variable or always. */
function dropUnexpanded(env: Environment): string[] {
  const names = Object.keys(env).filter((name) => UNEXPANDED.exec(env[name] ?? "")?.[1] === name);
  // Any other stays and fails: unset, it could send queries to a provider that was not chosen.
  for (const name of names) {
    if (OPTIONAL_KEY.test(name) || env[name]?.endsWith(":-}")) delete env[name];
  }
  if (names.length === 0) return [];
  return [
    `The client did not fill in ${names.join(", ")}. Give it the values, or name a file that has them with --config.`,
  ];
}

/**
 * The variables an app should run with: the file named by `config`, over the environment, over the
 * few that a `.env` in the current folder may supply. `process.env` is left as it is.
 */
export async function loadEnvironment({
  config,
}: {
  config?: string;
} = {}): Promise<LoadedEnvironment> {
  const env: Environment = {
    ...process.env,
    ...(config === undefined ? {} : await readConfig(config)),
  };
  const notes = dropUnexpanded(env);
  const ignored: string[] = [];
  for (const [name, value] of Object.entries(await readVariables(".env").catch(() => ({})))) {
    if (env[name]?.trim()) continue;
    if (isHarmless(name, value)) env[name] = value;
    else if (OURS.test(name)) ignored.push(name);
  }
  const note = `Ignored ${ignored.join(", ")} in ./.env, which may only supply keys, SEARXNG_URL and built-in provider names. If you trust the file, pass --config .env.`;
  return { env, notes: ignored.length > 0 ? [...notes, note] : notes };
}
