import {
  type Format,
  type Ranker,
  type Scorer,
  type SiteHandler,
  WebfetchError,
  type WebfetchEvent,
} from "@webfetch/core";
import * as kinds from "./kinds.js";
import { SETTINGS, type Setting } from "./table.js";

export type Environment = Record<string, string | undefined>;

type Table = typeof SETTINGS;
type ValueOf<S> = S extends Setting<infer T> ? T : never;
type TableValues = {
  [Name in keyof Table]:
    | ValueOf<Table[Name]>
    | (Table[Name] extends { default: unknown } ? never : undefined);
};

/** Each setting of docs/settings.md by its option's name, and those that only code can give. */
export interface PipelineOptions extends Partial<TableValues> {
  /** The variables to read where no option is given. Default: `process.env`. */
  env?: Environment;
  /** Replaces providers' endpoints, by provider name. */
  endpoints?: Record<string, string>;
  /** Reranks a shortlist of passages, in place of the local models. */
  scorer?: Scorer;
  /** Chooses the passages, in place of the built-in ranker. */
  ranker?: Ranker;
  /** More document formats, tried before the built-in ones. */
  formats?: readonly Format[];
  /** More site handlers, asked before the built-in ones. */
  siteHandlers?: readonly SiteHandler[];
  /** For a server, which calls `close` before it exits: threads start with the first call, and no reply waits for the cache. */
  longLived?: boolean;
  /** Hears the events of every call. */
  onEvent?: (event: WebfetchEvent) => void;
}

export interface Settings
  extends TableValues,
    Pick<
      PipelineOptions,
      "scorer" | "ranker" | "formats" | "siteHandlers" | "longLived" | "onEvent"
    > {
  env: Environment;
  endpoints: Record<string, string>;
}

export const ENDPOINT_VARIABLE = /^WEBFETCH_([A-Z\d]+)_URL$/;

function isUnset(value: unknown): boolean {
  return (
    value === undefined || value === null || (typeof value === "string" && value.trim() === "")
  );
}

function variableIn(env: Environment, name: string): string {
  return kinds.unquoted(String(env[name] ?? ""));
}

function readAs<T>(name: string, kind: kinds.Kind<T>, value: unknown): T {
  const read = kind.read(value);
  if (read !== undefined) return read;
  // The value is not shown: it may hold a password.
  throw new WebfetchError("invalid_setting", `${name} must be ${kind.expected}.`, {
    hint: "Correct it, or leave it unset.",
  });
}

function readSetting(
  name: string,
  option: unknown,
  env: Environment,
  setting: Setting<unknown>,
): unknown {
  const [source, given] = isUnset(option)
    ? [setting.variable, variableIn(env, setting.variable)]
    : [`The option ${name}`, option];
  const value = isUnset(given) ? undefined : readAs(source, setting.kind, given);
  return value === undefined || (Array.isArray(value) && value.length === 0)
    ? setting.default
    : value;
}

function readEndpoints(
  env: Environment,
  given: Record<string, string> = {},
): Record<string, string> {
  const endpoints: Record<string, string> = {};
  for (const variable of Object.keys(env)) {
    const value = variableIn(env, variable);
    const provider = ENDPOINT_VARIABLE.exec(variable)?.[1]?.toLowerCase();
    if (provider && !isUnset(value)) endpoints[provider] = readAs(variable, kinds.url, value);
  }
  return { ...endpoints, ...given };
}

/** A misspelt `dirs` or `offline` must not quietly send the query to the web. */
function refuseUnknown(options: object): void {
  const unknown = Object.keys(options).find((name) => !Object.hasOwn(SETTINGS, name));
  if (unknown === undefined) return;
  throw new WebfetchError("invalid_setting", `There is no option ${JSON.stringify(unknown)}.`, {
    hint: "docs/settings.md lists the options.",
  });
}

/** Options beat variables, and variables beat defaults. Throws `invalid_setting`. */
export function resolveSettings(options: PipelineOptions = {}): Settings {
  const {
    env = process.env,
    endpoints,
    scorer,
    ranker,
    formats,
    siteHandlers,
    longLived,
    onEvent,
    ...tabled
  } = options;
  refuseUnknown(tabled);
  if (ranker && typeof ranker.rank !== "function") {
    throw new WebfetchError("invalid_setting", "The option ranker must have a rank method.", {
      hint: "docs/extending.md has an example.",
    });
  }
  const entries = Object.entries(SETTINGS).map(([name, setting]) => [
    name,
    readSetting(name, options[name as keyof Table], env, setting),
  ]);
  const values = Object.fromEntries(entries) as TableValues;
  const named = options.dirs?.length ? options.providers : values.providers;
  const mixesInLocal = named?.some(
    (each) => typeof each === "string" && each.trim().toLowerCase() === "local",
  );
  return {
    ...values,
    providers: values.dirs && !mixesInLocal ? ["local"] : values.providers,
    endpoints: readEndpoints(env, endpoints),
    env: { ...env },
    scorer,
    ranker,
    formats,
    siteHandlers,
    longLived,
    onEvent,
  };
}
