import { withoutLogin, withoutLogins } from "@webfetch/core/text";

function redact(key: string, value: unknown): unknown {
  if (typeof value !== "string") return value;
  return key === "url" ? withoutLogin(value) : withoutLogins(value);
}

/** One line of JSON on stderr, with no address's password in it. */
export function log(
  level: "info" | "warn" | "error",
  event: string,
  fields: Record<string, unknown> = {},
): void {
  console.error(
    JSON.stringify({ time: new Date().toISOString(), level, event, ...fields }, redact),
  );
}
