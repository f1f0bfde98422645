import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join, resolve } from "node:path";
import type { Pace } from "@webfetch/core";

/** Reads one kind of setting, from a variable's text or an option's value. */
export interface Kind<T> {
  /** Completes "must be …". */
  expected: string;
  /** `undefined` if the value is not of this kind. */
  read(value: unknown): T | undefined;
  /** Its values are never shown, whatever the variable is called. */
  isSecret?: boolean;
}

function textual<T>(expected: string, read: (text: string) => T | undefined): Kind<T> {
  const isScalar = (value: unknown): boolean =>
    ["string", "number", "boolean"].includes(typeof value);
  return { expected, read: (value) => (isScalar(value) ? read(String(value).trim()) : undefined) };
}

// Settings often come from JSON or Docker, where no shell has removed quotes or expanded a tilde.

export function unquoted(text: string): string {
  return text.trim().replace(/^"([^"]*)"$|^'([^']*)'$/, "$1$2");
}

export function toPath(text: string): string {
  const bare = unquoted(text);
  return resolve(/^~(?:[/\\]|$)/.test(bare) ? join(homedir(), bare.slice(1)) : bare);
}

export const text = textual("text", (value) => value);
export const path = textual("a path", (value) => (value ? toPath(value) : undefined));

export const token = textual("a token, with no spaces in it", (value) =>
  /^[!-~]+$/.test(value) ? value : undefined,
);

export const flag = textual("on or off", (value) => {
  if (/^(on|true|yes|1|enabled)$/i.test(value)) return true;
  return /^(off|false|no|0|none|disabled)$/i.test(value) ? false : undefined;
});

export const url = textual("an http or https URL", (value) => {
  const isLocal = /^(localhost|[\d.]+|\[[\da-f:]+\]|[\w-]+)(:\d+)?(\/|$)/i.test(value);
  const whole = value.includes("://") ? value : `${isLocal ? "http" : "https"}://${value}`;
  return /^https?:/i.test(whole) && URL.canParse(whole) ? new URL(whole).href : undefined;
});

export function number(least: number, { whole = true } = {}): Kind<number> {
  return textual(`a ${whole ? "whole " : ""}number, ${least} or more`, (value) => {
    const parsed = Number(value.replace(/[,_](?=\d{3}\b)/g, ""));
    return parsed >= least && (whole ? Number.isInteger(parsed) : Number.isFinite(parsed))
      ? parsed
      : undefined;
  });
}

export function choice<const T extends string>(...choices: T[]): Kind<T> {
  return textual(`one of ${choices.join(", ")}`, (value) => {
    const isOn = flag.read(value);
    const word = isOn === undefined ? value.toLowerCase() : isOn ? "on" : "off";
    return choices.find((each) => each === word);
  });
}

export const language = textual("a language tag such as en or pt-BR", (value) => {
  const tag = value.replace(/\..*/, "").replaceAll("_", "-");
  return /^[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2})?$/i.test(tag)
    ? Intl.getCanonicalLocales(tag)[0]
    : undefined;
});

export const region = textual("a two-letter country code such as DE", (value) =>
  /^[a-z]{2}$/i.test(value) ? value.toUpperCase().replace("UK", "GB") : undefined,
);

const splitAtCommas = (value: string): string[] => value.split(",").filter((each) => each.trim());

export function list<T>(item: Kind<T>, split = splitAtCommas): Kind<T[]> {
  return {
    expected: `a comma-separated list, each ${item.expected}`,
    read(value) {
      const given = typeof value === "string" ? split(value) : [value].flat();
      const items = given.map(item.read);
      return items.every((each) => each !== undefined) ? items : undefined;
    },
  };
}

const unlessItExists =
  (split: (value: string) => string[]) =>
  (value: string): string[] =>
    value.trim() && existsSync(toPath(value)) ? [value] : split(value);

export const paths = list(
  path,
  unlessItExists((value) => value.split(delimiter).flatMap(unlessItExists(splitAtCommas))),
);

/** An object with the named method, as options may give where a variable gives a name. */
export function orObject<T, O extends object>(kind: Kind<T>, method: keyof O): Kind<T | O> {
  // A string has methods too, `search` among them.
  const isObject = (value: unknown): value is O =>
    typeof value !== "string" && typeof (value as O | null)?.[method] === "function";
  return { ...kind, read: (value) => (isObject(value) ? value : kind.read(value)) };
}

const SPLIT_PASSWORD = /:\/\/.*[/?#].*@/;
/** A server's address that lacks or garbles its scheme. `./host:6379` still names a file. */
const SERVER_ADDRESS = /^[^/\\]*:\d+(\/\d*)?$|^(?![a-z]:[/\\])[^/\\]*:.*@|^(rediss?|valkey):/i;

export const cacheLocation = textual(
  "a file path, off, or a URL such as redis://host:6379, with any / ? or # in its password percent-encoded",
  (value) => {
    if (flag.read(value) === false) return "off";
    if (SPLIT_PASSWORD.test(value)) return undefined;
    if (/^(rediss?|valkey):\/\//i.test(value))
      return value.replace(/^\w+/, (scheme) => scheme.toLowerCase().replace("valkey", "redis"));
    const isNoPath =
      /:\/\/|^:?(memory|sqlite|redis):?$/i.test(value) ||
      SERVER_ADDRESS.test(value) ||
      flag.read(value);
    return isNoPath ? undefined : toPath(value);
  },
);

type HeadersByHost = Record<string, Record<string, string>>;

export const headersByHost: Kind<HeadersByHost> = {
  expected: 'JSON such as {"wiki.example.org": {"Cookie": "id=1"}}',
  isSecret: true,
  read(value) {
    const isRecord = (each: unknown): each is object =>
      typeof each === "object" && each !== null && !Array.isArray(each);
    const isHeaders = (each: unknown): boolean =>
      isRecord(each) && Object.values(each).every((one) => typeof one === "string");
    try {
      const parsed: unknown = typeof value === "string" ? JSON.parse(value) : value;
      return isRecord(parsed) && Object.values(parsed).every(isHeaders)
        ? (parsed as HeadersByHost)
        : undefined;
    } catch {
      return undefined;
    }
  },
};

const PACE = /^(.+?)\s*=\s*(\d+)\s*\/\s*(\d+(?:\.\d+)?)?\s*(s|min|h)$/i;
const UNIT_MS: Record<string, number> = { s: 1000, min: 60_000, h: 3_600_000 };

function readPace(entry: string): [string, Partial<Pace>] {
  const [, name = "", requests, length = 1, unit = ""] = PACE.exec(entry.trim()) ?? [];
  const perMs = Number(length) * (UNIT_MS[unit.toLowerCase()] ?? 0);
  return [name.toLowerCase(), { requests: Number(requests), perMs }];
}

export const paces: Kind<Record<string, Pace>> = {
  expected: "a list such as searxng=5/s,jina=40/min",
  read(value) {
    const entries: [string, Partial<Pace> | null][] =
      typeof value === "string"
        ? splitAtCommas(value).map(readPace)
        : Object.entries(Object(value));
    const isValid = entries.every(
      ([, pace]) => Number(pace?.requests) >= 1 && Number(pace?.perMs) > 0,
    );
    return isValid ? (Object.fromEntries(entries) as Record<string, Pace>) : undefined;
  },
};
