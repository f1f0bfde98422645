import { isIPv4 } from "node:net";
import { WebfetchError } from "webfetch";
import type { CommandLine } from "../command-line.js";

export interface HttpSettings {
  host: string;
  port: number;
  token?: string;
  /** The host names that clients use for it, besides localhost and its own addresses. */
  names: string[];
  /** The host names of web pages that may call it, besides localhost. */
  origins: string[];
  maxRequestBytes: number;
  concurrency: number;
  queue: number;
  drainMs: number;
  logQueries: boolean;
}

type NumberFlag = "port" | "concurrency" | "queue" | "max-request-bytes" | "drain-ms";

function isLoopback(host: string): boolean {
  return host === "localhost" || host === "::1" || (isIPv4(host) && host.startsWith("127."));
}

function wholeNumber(
  flags: CommandLine,
  name: NumberFlag,
  least: number,
  most = 2 ** 31 - 1,
): number | undefined {
  const given = flags[name];
  if (given === undefined) return undefined;
  if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new WebfetchError(
    "invalid_argument",
    `--${name} must be a whole number from ${least} to ${most}.`,
    {
      hint: "See webfetch-mcp --help.",
    },
  );
}

/** Takes `a.org`, `a.org:8080` and `https://a.org` alike. */
function hostNames(given: string[] = []): string[] {
  return given.map((name) => {
    const url = name.includes("://") ? name : `http://${name}`;
    if (URL.canParse(url)) return new URL(url).hostname;
    throw new WebfetchError("invalid_argument", `${name} is not a host name.`, {
      hint: "Write it like search.example.org.",
    });
  });
}

/** The token is a variable and not a flag, because other users can read a command line. */
export function httpSettings(
  flags: CommandLine,
  env: Record<string, string | undefined>,
): HttpSettings {
  const host = (flags.host || "127.0.0.1").replace(/^\[(.*)\]$/, "$1").toLowerCase();
  const token = env.WEBFETCH_HTTP_TOKEN?.trim() || undefined;
  const names = hostNames(flags.name);
  // A name of its own means that a proxy brings it callers from elsewhere.
  const exposedAs = isLoopback(host) ? names.find((name) => !isLoopback(name)) : host;
  if (exposedAs && !token) {
    throw new WebfetchError("invalid_setting", `Serving as ${exposedAs} needs a bearer token.`, {
      hint: "Set WEBFETCH_HTTP_TOKEN to a long random string.",
    });
  }
  return {
    host,
    token,
    names,
    origins: hostNames(flags.origin),
    port: wholeNumber(flags, "port", 0, 65_535) ?? 8765,
    maxRequestBytes: wholeNumber(flags, "max-request-bytes", 1) ?? 65_536,
    concurrency: wholeNumber(flags, "concurrency", 1) ?? 16,
    queue: wholeNumber(flags, "queue", 0) ?? 64,
    drainMs: wholeNumber(flags, "drain-ms", 0) ?? 25_000,
    logQueries: flags["log-queries"] ?? false,
  };
}
