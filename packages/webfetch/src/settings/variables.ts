import { secretsInRequest } from "@webfetch/core";
import * as kinds from "./kinds.js";
import { ENDPOINT_VARIABLE } from "./resolve.js";
import { SETTINGS } from "./table.js";

export const SECRET_VARIABLE = /_(KEY|TOKEN|SECRET|PASSWORD)$/i;
export const PROXY_VARIABLE = /^(HTTPS?|ALL|NO)_PROXY$/i;

/** How a variable is read, if it is a setting or an endpoint. */
export function kindOf(name: string): kinds.Kind<unknown> | undefined {
  const setting = Object.values(SETTINGS).find(({ variable }) => variable === name);
  return setting?.kind ?? (ENDPOINT_VARIABLE.test(name) ? kinds.url : undefined);
}

export function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value ? Object.values(value).flatMap(stringsIn) : [];
}

/** What must not be shown of a variable: a key, the operator's headers, or the login in an address. */
export function secretsInVariable(name: string, text: string): string[] {
  const value = kinds.unquoted(text);
  if (SECRET_VARIABLE.test(name)) return [value];
  if (PROXY_VARIABLE.test(name)) {
    const url = value.includes("://") ? value : `http://${value}`;
    // A password with a slash in it makes an address that parses wrongly, or not at all.
    return value.includes("@") ? [value, ...secretsInRequest({ url })] : [];
  }
  const kind = kindOf(name);
  const strings = stringsIn(kind?.read(value) ?? value);
  return kind?.isSecret ? strings : strings.flatMap((url) => secretsInRequest({ url }));
}
